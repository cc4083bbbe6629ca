package arcade

// Site is where browsers find the arcade.
type Site struct {
	URL string // with no slash at its end; empty if there is no web site
}

// MatchLink is the address of a match's page, or "" if there is no site.
func (s Site) MatchLink(id string) string {
	if s.URL == "" {
		return ""
	}
	return s.URL + "/matches/" + id
}

// SpeakerLink is the address of the page that plays a player's music.
func (s Site) SpeakerLink(token string) string { return s.URL + "/s/" + token }
