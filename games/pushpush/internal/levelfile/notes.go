package levelfile

import (
	"cmp"
	"regexp"
	"strings"
)

// notes is what matters of the text between two boards. No format says which board a note
// belongs to, so that is decided once the whole file has shown its habits.
type notes struct {
	all         paragraph // as if there were no blank lines
	first, last paragraph
	earlier     paragraph // all but the last
	paragraphs  int
	detached    bool // a blank line stands before the first paragraph
	broken      bool // a blank line has ended the last
}

type paragraph struct {
	title, author string // given as "Title:" and "Author:"
	copyright     string
	opening       string // the first of the other lines
	others        int    // how many of those there are
	remark        string // the last note under another key, such as a date or an address
	remarks       int
}

func (n *notes) read(line string) {
	line = strings.TrimSpace(strings.TrimLeft(line, "; \t"))
	if strings.Trim(line, "-=*_ ") == "" || strings.HasPrefix(line, "::") {
		n.broken, n.detached = true, n.detached || n.paragraphs == 0
		return
	}
	if n.broken || n.paragraphs == 0 {
		n.earlier, n.last, n.broken = n.all, paragraph{}, false
		n.paragraphs++
	}
	n.all.read(line)
	if n.last.read(line); n.paragraphs == 1 {
		n.first = n.last
	}
}

// A copyright notice is never a title, and names an author once the words of the formula are gone.
var (
	notice      = regexp.MustCompile(`(?i)^[#/ ]*(copyright\b|©|\(c\).*\d{4}|all rights reserved)`)
	noticeWords = regexp.MustCompile(`(?i)^([#/ ,.:–-]|copyright|©|\(c\)|\d{4}|by )+|[ ,.\d–-]*(all rights reserved\.?)?$`)
)

// noteKey is what stands before a note's colon, in lower case.
func noteKey(line string) string {
	key, _, _ := strings.Cut(line, ":")
	return strings.ToLower(strings.TrimSpace(key))
}

func (p *paragraph) read(line string) {
	_, value, keyed := strings.Cut(line, ":")
	value = strings.TrimSpace(value)
	switch key := noteKey(line); {
	case keyed && (key == "title" || key == "collection" || key == "set"):
		p.title = cmp.Or(p.title, value)
	case keyed && (key == "author" || key == "authors"):
		p.author = cmp.Or(p.author, value)
	case keyed && key == "copyright":
		p.copyright = cmp.Or(p.copyright, value)
	case notice.MatchString(line):
		holder := strings.Trim(noticeWords.ReplaceAllString(line, ""), " ,.")
		if p.copyright = cmp.Or(p.copyright, holder); p.others > 0 {
			p.others++ // what stands above a notice names the pack
		}
	case keyed && key == "par":
	case isSolutionHeader(line), key == "savegame":
		p.others += 2 // a saved game is never a title
	case keyed && !strings.ContainsAny(key, "0123456789") && key != "level":
		p.remark, p.remarks = line, p.remarks+1
	case p.others == 1 && strings.HasPrefix(line, "'") && !strings.Contains(p.opening, "'"):
		p.opening += " " + line // a name under a number
	default:
		p.opening, p.others = cmp.Or(p.opening, line), p.others+1
	}
}

// heading is the paragraph's one plain line, if it has just one. A remark on its own is a title with a colon in it.
func (p paragraph) heading() string {
	switch {
	case p.others == 1:
		return p.opening
	case p == paragraph{remark: p.remark, remarks: 1}:
		return p.remark
	}
	return ""
}

// name gives the pack and its levels their titles and authors. Level i stands between gaps i and i+1.
func (c *collection) name(gaps []notes) {
	if len(gaps) < 2 || c.err != nil {
		return
	}
	header, beforeLast, tail := gaps[0], gaps[len(gaps)-2], gaps[len(gaps)-1]
	// SOK puts "Title:" under its board and a bare title over it, but files of the opposite habits exist.
	hasKeys := func(p paragraph) bool { return p.title != "" || p.author != "" }
	keysAbove := len(gaps) > 2 && !hasKeys(tail.all) && hasKeys(header.last) && hasKeys(beforeLast.last) &&
		(beforeLast.detached || beforeLast.paragraphs > 1 || !beforeLast.broken)
	headingsBelow := !tail.detached && tail.first.heading() != "" &&
		(beforeLast.last.heading() == "" || len(gaps) > 2 && beforeLast.paragraphs == 1 && !beforeLast.detached)
	for i := range c.entries {
		above, below := gaps[i], gaps[i+1]
		keys, heading := below.all, above.last.heading()
		if keysAbove {
			keys = above.last
		}
		switch {
		case headingsBelow && !below.detached:
			heading = below.first.heading()
		case headingsBelow, above.last.title != "" && !keysAbove:
			heading = ""
		}
		c.entries[i].title, c.entries[i].author = cmp.Or(keys.title, heading), keys.author
	}
	about := header.all
	if keysAbove || !headingsBelow && header.last.title == "" && header.last.heading() != "" && header.paragraphs > 1 {
		about = header.earlier
	}
	c.title, c.author = about.title, cmp.Or(about.author, about.copyright)
	if c.title == "" && about.opening != c.entries[0].title {
		c.title = about.opening
	}
}
