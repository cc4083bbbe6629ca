package command

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/packs"
)

type uploadJSON struct {
	Name     string        `json:"name"`
	Count    int           `json:"count"`
	Skipped  []skippedJSON `json:"skipped"`
	Warnings []string      `json:"warnings,omitempty"`
}

type skippedJSON struct {
	Number int    `json:"number"`
	Line   int    `json:"line"`
	Reason string `json:"reason"`
}

type packJSON struct {
	Game   string       `json:"game"`
	Name   string       `json:"name"`
	Count  int          `json:"count"`
	Source games.Source `json:"source"`
	Text   string       `json:"text,omitempty"`
}

// parsePackName reads the words GAME NAME.
func (s *Set) parsePackName(c *Call) (*games.Game, string, error) {
	g, err := s.Host.Game(c.word(0))
	return g, c.word(1), err
}

func (s *Set) addPack(ctx context.Context, c *Call) error {
	g, name, err := s.parsePackName(c)
	if err != nil {
		return err
	}
	if c.Terminal != nil {
		return cli.Misuse(say.No("A terminal would change the file on its way. Leave out -t: %s", "터미널을 거치면 파일이 바뀝니다. -t 없이 실행하세요: %s").F(s.SSH(c.usage)))
	}
	owner, err := c.member()
	if err != nil {
		return err
	}
	if !s.uploads.Allow(owner.ID) {
		return errTooOften
	}
	if err := awaitPackBudget(ctx, c); err != nil {
		return err
	}
	pack, report, err := s.receive(c, g, name)
	if err != nil {
		return err
	}
	if err := s.Packs.Save(c.Visitor.Payer(), owner.ID, g, pack); err != nil {
		return err
	}

	data := uploadJSON{Name: pack.Name, Count: len(pack.Items), Skipped: []skippedJSON{}}
	lines := []say.Text{say.T("Saved %s for %s, with %s.", "%[2]s의 %[1]s 팩을 저장했습니다 (%[3]s).").
		F(pack.Name, g.Name, say.Count(data.Count, "entry", "entries", "개"))}
	for _, skipped := range report.Skipped {
		data.Skipped = append(data.Skipped, skippedJSON{skipped.Number, skipped.Line, skipped.Reason.In(c.Lang)})
		lines = append(lines, say.T("Skipped number %d, at line %d: %s", "%d번(%d째 줄)은 건너뛰었습니다: %s").F(skipped.Number, skipped.Line, skipped.Reason))
	}
	for _, warning := range report.Warnings {
		data.Warnings, lines = append(data.Warnings, warning.In(c.Lang)), append(lines, warning)
	}
	return c.answer(data, lines...)
}

// awaitPackBudget spaces out large uploads, since every player's move waits while one is committed.
func awaitPackBudget(ctx context.Context, c *Call) error {
	pause := c.Visitor.Payer().DebtOf(budget.Packs)
	if pause == 0 {
		return nil
	}
	fmt.Fprintln(c.Err, say.T("You, or others at your address, have just uploaded a lot. This file goes on in %d s…",
		"본인 또는 같은 주소의 다른 사람이 방금 많이 올렸습니다. 이 파일은 %d초 뒤에 올라갑니다…").F(int(math.Ceil(pause.Seconds()))).In(c.Lang))
	select {
	case <-time.After(pause):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// receive reads an upload within the limits on how many may be under way, and for how long.
func (s *Set) receive(c *Call, g *games.Game, name string) (games.Pack, games.Report, error) {
	if !s.uploading.TryAcquire(1) {
		return games.Pack{}, games.Report{}, say.No("Too many files are being uploaded just now. Try again in a moment.",
			"지금 올라오는 파일이 너무 많습니다. 잠시 후 다시 시도하세요.")
	}
	defer s.uploading.Release(1)
	file, sender := io.Pipe()
	defer file.Close()
	go func() {
		_, err := io.Copy(sender, c.In)
		sender.CloseWithError(err)
	}()
	defer time.AfterFunc(uploadTime, func() {
		sender.CloseWithError(say.No("The file did not arrive within a minute. Send it with < FILE.", "파일이 1분 안에 도착하지 않았습니다. < FILE로 보내세요."))
	}).Stop()
	return s.Packs.Read(g, name, file)
}

func (s *Set) listPacks(_ context.Context, c *Call) error {
	chosen, err := s.gameOrAll(c.word(0))
	if err != nil {
		return err
	}
	viewer, err := c.Visitor.Account()
	if err != nil {
		return err
	}
	sources := map[games.Source]say.Text{
		games.BuiltIn: say.T("built in", "기본"), games.Published: say.T("published", "공개"), games.Private: say.T("yours", "내 팩"),
	}
	data, rows := []packJSON{}, [][]string{}
	for _, g := range chosen {
		entries, err := s.Packs.List(viewer.ID, g)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			data = append(data, packJSON{Game: g.ID, Name: entry.Name, Count: entry.Count, Source: entry.Source})
			rows = append(rows, []string{g.ID, entry.Name, say.Number(entry.Count), sources[entry.Source].In(c.Lang)})
		}
	}
	if len(rows) == 0 {
		return c.answer(data, say.T("There are no packs.", "팩이 없습니다."))
	}
	return c.answer(data, cli.Columns(rows, 2))
}

func (s *Set) showPack(_ context.Context, c *Call) error {
	g, name, err := s.parsePackName(c)
	if err != nil {
		return err
	}
	viewer, err := c.Visitor.Account()
	if err != nil {
		return err
	}
	pack, source, err := s.Packs.Find(viewer.ID, g, name)
	if err != nil {
		return err
	}
	data := packJSON{g.ID, pack.Name, len(pack.Items), source, g.Packs.Format(pack)}
	if c.json && g.Packs.Details != nil {
		return c.encodeAsOne(data, g.Packs.Details(pack))
	}
	return c.answer(data, say.Raw(strings.TrimSuffix(data.Text, "\n")))
}

// encodeAsOne writes the fields of two structs as one JSON object.
func (c *Call) encodeAsOne(first, second any) error {
	head, headErr := json.Marshal(first)
	tail, tailErr := json.Marshal(second)
	if err := errors.Join(headErr, tailErr); err != nil {
		return err
	}
	if len(tail) > len("{}") {
		head = slices.Concat(head[:len(head)-1], []byte(","), tail[1:])
	}
	return c.encode(json.RawMessage(head))
}

type removedJSON struct {
	Removed string `json:"removed"`
}

func (s *Set) removePack(_ context.Context, c *Call) error {
	g, name, err := s.parsePackName(c)
	if err != nil {
		return err
	}
	owner, err := c.Visitor.Account()
	if err != nil {
		return err
	}
	if err := s.Packs.Remove(owner.ID, g, name); err != nil {
		return err
	}
	name = packs.Canonical(name)
	return c.answer(removedJSON{name}, say.T("Removed %s.", "%s 팩을 지웠습니다.").F(name))
}
