package store

import (
	"slices"
	"time"
)

// postsKept is how many posts of each kind there are at most.
const postsKept = 200

// PostKind tells chat from news.
type PostKind string

// The kinds of post.
const (
	ChatPost   PostKind = "chat"
	RecordPost PostKind = "record"
	BigWinPost PostKind = "win"
)

// Post is a line of chat or of news.
type Post struct {
	Account AccountID
	Name    string
	Badge
	Kind  PostKind
	Game  string
	Board BoardKey
	Score int64
	Text  string
	Match string // that set a record
	At    time.Time
}

// Post adds a post, and drops the oldest of its kind if there are too many.
func (t *Tx) Post(p Post) error {
	t.announce(FeedTopic)
	if err := run(t, `INSERT INTO posts (account_id, kind, game, board, score, text, match_id, at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		p.Account, p.Kind, p.Game, p.Board, p.Score, p.Text, p.Match, t.millis()); err != nil {
		return err
	}
	return run(t, `DELETE FROM posts WHERE kind = $1 AND id <= (SELECT id FROM posts WHERE kind = $1 ORDER BY id DESC LIMIT 1 OFFSET $2)`, p.Kind, postsKept)
}

// Chat posts a line that has been cleaned already.
func (s *Store) Chat(id AccountID, text string) error {
	return s.write(func(t *Tx) error { return t.Post(Post{Account: id, Kind: ChatPost, Text: text}) })
}

// Posts returns the latest posts of each of the kinds, the oldest first. A muted player's chat is left out, and all of a banned player's posts.
func (s *Store) Posts(limit int, kinds ...PostKind) ([]Post, error) {
	var all []Post
	for _, kind := range kinds {
		posts, err := readList(s, func(p *Post) []any {
			return []any{&p.Account, &p.Name, &p.Title, &p.Color, &p.Kind, &p.Game, &p.Board, &p.Score, &p.Text, &p.Match, asTime{&p.At}}
		}, `SELECT p.account_id, a.name, a.title, a.color, p.kind, p.game, p.board, p.score, p.text, p.match_id, p.at FROM posts p JOIN accounts a ON a.id = p.account_id
			WHERE p.kind = $1 AND NOT `+postIsHidden+` ORDER BY p.id DESC LIMIT $2`, kind, limit)
		if err != nil {
			return nil, err
		}
		slices.Reverse(posts)
		all = append(all, posts...)
	}
	slices.SortStableFunc(all, func(a, b Post) int { return a.At.Compare(b.At) })
	return all, nil
}
