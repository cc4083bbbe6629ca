// Package packs is the library of level packs and word lists: built in, published, and each player's own.
package packs

import (
	"bufio"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/textfile"
)

// maxFile is the most that an uploaded file, or one file in a ZIP, may hold after unzipping.
const maxFile = 4 << 20

var validName = regexp.MustCompile(`^[a-z0-9가-힣][a-z0-9가-힣._-]{0,31}$`)

// Library finds packs.
type Library struct {
	store *store.Store
	// parsing lets one upload be parsed at a time, which bounds their memory and CPU.
	parsing chan struct{}
	// spooling counts the large ZIPs that are in temporary files.
	spooling chan struct{}
}

// New opens the library.
func New(s *store.Store) *Library {
	return &Library{store: s, parsing: make(chan struct{}, 1), spooling: make(chan struct{}, maxSpooled)}
}

// Entry is a pack in a list.
type Entry struct {
	Name   string
	Title  say.Text // of a built-in pack; otherwise its name
	Source games.Source
	Count  int
	id     int64
}

// List returns the packs of a game that an account can play: built in, published, then its own.
func (l *Library) List(account store.AccountID, g *games.Game) ([]Entry, error) {
	if g.Packs == nil {
		return nil, nil
	}
	var all []Entry
	for _, pack := range g.Packs.BuiltIn() {
		all = append(all, Entry{Name: pack.Name, Title: pack.Title, Source: games.BuiltIn, Count: len(pack.Items)})
	}
	stored, err := l.store.Packs(account)
	for _, info := range stored {
		source := games.Private
		if info.Owner == 0 {
			source = games.Published
		}
		if info.Game == g.ID {
			all = append(all, Entry{Name: info.Name, Title: say.Raw(info.Name), Source: source, Count: info.Items, id: info.ID})
		}
	}
	return all, err
}

// Find loads a pack by name. A player's own goes before one that was later published under its name.
func (l *Library) Find(account store.AccountID, g *games.Game, name string) (games.Pack, games.Source, error) {
	if g.Packs == nil {
		return games.Pack{}, "", errNoPacks(g)
	}
	all, err := l.List(account, g)
	if err != nil {
		return games.Pack{}, "", err
	}
	for _, entry := range slices.Backward(all) {
		if entry.Name == Canonical(name) {
			pack, err := l.Load(g, entry)
			return pack, entry.Source, err
		}
	}
	return games.Pack{}, "", errNoSuchPack(name)
}

// Load reads the items of a listed pack.
func (l *Library) Load(g *games.Game, entry Entry) (games.Pack, error) {
	if entry.Source == games.BuiltIn {
		builtIn := g.Packs.BuiltIn()
		return builtIn[slices.IndexFunc(builtIn, func(p games.Pack) bool { return p.Name == entry.Name })], nil
	}
	pack, err := l.store.Pack(entry.id)
	if errors.Is(err, store.ErrNotFound) {
		err = errNoSuchPack(entry.Name)
	}
	return pack, err
}

// Canonical is a pack's name as it is stored.
func Canonical(name string) string { return norm.NFC.String(strings.ToLower(name)) }

// Read parses an uploaded file, or a ZIP of them, into a pack of that name, and stores nothing.
func (l *Library) Read(g *games.Game, name string, file io.Reader) (games.Pack, games.Report, error) {
	name = Canonical(name)
	switch {
	case g.Packs == nil:
		return games.Pack{}, games.Report{}, errNoPacks(g)
	case g.Packs.Parse == nil:
		return games.Pack{}, games.Report{}, say.No("%s takes no uploads.", "%s에는 파일을 올릴 수 없습니다.").F(g.Name)
	case !validName.MatchString(name):
		return games.Pack{}, games.Report{}, say.No("A pack's name is 1 to 32 letters, digits, dots, dashes or underscores.",
			"팩 이름은 글자, 숫자, 점, 붙임표, 밑줄로 된 1~32자입니다.")
	case slices.ContainsFunc(g.Packs.BuiltIn(), func(p games.Pack) bool { return p.Name == name }):
		return games.Pack{}, games.Report{}, say.No("%s is the name of a built-in pack. Choose another.",
			"%s은(는) 기본 팩의 이름입니다. 다른 이름을 고르세요.").F(name)
	}
	buffered, read := bufio.NewReader(file), l.readFile
	magic, err := buffered.Peek(len(zipMagic))
	if err != nil && !errors.Is(err, io.EOF) {
		return games.Pack{}, games.Report{}, err
	}
	if string(magic) == zipMagic || string(magic) == emptyZipMagic {
		read = l.readZip
	}
	pack, report, err := read(g.Packs, buffered)
	pack.Name = name
	return pack, report, err
}

func (l *Library) readFile(format *games.Packs, file io.Reader) (games.Pack, games.Report, error) {
	data, err := textfile.Read(file, maxFile)
	if err != nil {
		return games.Pack{}, games.Report{}, err
	}
	l.parsing <- struct{}{}
	defer func() { <-l.parsing }()
	return parse(format, data)
}

func parse(format *games.Packs, data []byte) (games.Pack, games.Report, error) {
	text, err := textfile.Text(data)
	if err != nil {
		return games.Pack{}, games.Report{}, err
	}
	return format.Parse(text)
}

// Save stores an account's pack, in place of any of the same name.
func (l *Library) Save(payer budget.Payer, account store.AccountID, g *games.Game, pack games.Pack) error {
	bytes, err := l.store.SavePack(account, g.ID, pack)
	payer.Spend(budget.Packs, int64(bytes))
	if errors.Is(err, store.ErrTooManyPacks) {
		return say.No("An account keeps at most %d packs and %d MiB. Remove one first.",
			"한 계정에는 팩을 %d개, %d MiB까지만 둘 수 있습니다. 먼저 하나를 지우세요.").F(store.MaxPacks, store.MaxPackBytes>>20)
	}
	return err
}

// Remove deletes one of an account's own packs.
func (l *Library) Remove(account store.AccountID, g *games.Game, name string) error {
	err := l.store.RemovePack(account, g.ID, Canonical(name))
	if errors.Is(err, store.ErrNotFound) {
		return say.No("You have no pack of your own named %s.", "%s(이)라는 내 팩이 없습니다.").F(plain.Clip(name, 32))
	}
	return err
}

// Own loads a pack that a player uploaded, and no other of that name.
func (l *Library) Own(owner store.Account, g *games.Game, name string) (games.Pack, error) {
	pack, source, err := l.Find(owner.ID, g, name)
	if source != games.Private && (err == nil || say.IsRefusal(err)) {
		err = say.No("%s has no pack of their own named %s.", "%s 님에게는 %s(이)라는 팩이 없습니다.").F(owner.Name, plain.Clip(name, 48))
	}
	return pack, err
}

// Publish offers a pack to everyone, in place of any published under its name.
func (l *Library) Publish(act store.Act, g *games.Game, pack games.Pack) error {
	return l.store.PublishPack(act, g.ID, pack)
}

// Unpublish withdraws the published pack of a canonical name.
func (l *Library) Unpublish(act store.Act, g *games.Game, name string) error {
	err := l.store.UnpublishPack(act, g.ID, name)
	if errors.Is(err, store.ErrNotFound) {
		return say.No("No pack named %s is published.", "%s(이)라는 공개 팩이 없습니다.").F(name)
	}
	return err
}

func errNoPacks(g *games.Game) error {
	return say.No("%s has no packs.", "%s에는 팩이 없습니다.").F(g.Name)
}

func errNoSuchPack(name string) error {
	return say.No("There is no pack named %s. `packs list` shows them all.", "%s(이)라는 팩이 없습니다. `packs list`로 목록을 볼 수 있습니다.").F(plain.Clip(name, 32))
}
