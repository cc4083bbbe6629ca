package arcade

// Site is where browsers find the arcade.
type Site struct {
	URL    string // with no slash at its end; empty if there is no web site
	Public bool   // the operator has named the host, so the URL is worth giving to a friend
}

// MatchLink is the address of a match's page, or "" if a friend could not open it.
func (s Site) MatchLink(id string) string {
	if !s.Public {
		return ""
	}
	return s.URL + "/matches/" + id
}

// SpeakerLink is the address of the page that plays a player's music.
func (s Site) SpeakerLink(token string) string { return s.URL + "/s/" + token }
