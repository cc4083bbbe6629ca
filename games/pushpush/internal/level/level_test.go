package level

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func mustParse(t *testing.T, rows string) *Position {
	t.Helper()
	p, err := Parse(strings.ReplaceAll(rows, "|", "\n"))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestMove(t *testing.T) {
	for _, c := range []struct {
		before, after string
		step          Letter // 0 if blocked
	}{
		{"#@ $.#", "# @$.#", 'r'},
		{"#@$ .#", "# @$.#", 'R'},
		{"# @$.#", "#  @*#", 'R'},
		{"#@* $.#", "# +$$.#", 'R'},
		{"#@$$..#", "#@$$..#", 0},
		{"#.@$#", "#.@$#", 0},
		{"#.$@#", "#.$@#", 0},
	} {
		wall := strings.Repeat("#", len(c.before))
		p := mustParse(t, wall+"|"+c.before+"|"+wall)
		if step, ok := p.Move(Right); step != c.step || ok != (c.step != 0) || p.Rows()[1] != c.after {
			t.Errorf("%s: got %q and %s, want %q and %s", c.before, step, p.Rows()[1], c.step, c.after)
		}
	}
}

func TestDead(t *testing.T) {
	for name, c := range map[string]struct {
		rows string
		dead int
	}{
		"corner":                 {"#####|#$  #|#@ .#|#####", 1},
		"wall without a house":   {"######|# $  #|#@  .#|#    #|######", 1},
		"wall with a house":      {"######|# $ .#|#@   #|######", 0},
		"pair on a wall":         {"#######|# $$..#|#@    #|#######", 2},
		"pair in the open":       {"#######|#     #|# $$..#|#@    #|#######", 0},
		"block of four":          {"########|#      #|# $*  .#|# $$ ..#|#@     #|########", 3},
		"player on the far side": {"#######|#.@$  #|#######", 1},
		"a way around":           {"  #####|###   #|#.@$  #|#######", 0},
		"housed balls block it":  {"########|#@$ **.#|#     ##|########", 1},
		"walled off":             {"#######|#@ .#$#|#######", 1},
	} {
		if dead := new(Lookout).Dead(mustParse(t, c.rows)); len(dead) != c.dead {
			t.Errorf("%s: got %v, want %d dead", name, dead, c.dead)
		}
	}
}

func TestALookoutNoticesANewJam(t *testing.T) {
	var lookout Lookout
	p := mustParse(t, "#######|#@$  .#|#  $###|#  .  #|#######")
	if dead := lookout.Dead(p); len(dead) != 0 {
		t.Fatalf("dead at the start: %v", dead)
	}
	p = mustParse(t, "#######|#  $$.#|#@  ###|#  .  #|#######")
	if dead := lookout.Dead(p); len(dead) != 2 {
		t.Errorf("got %v for\n%s", dead, p)
	}
}

// somePosition draws a small walled room with up to three balls.
func somePosition(t *rapid.T) *Position {
	balls := rapid.IntRange(1, 3).Draw(t, "balls")
	inside := "@" + strings.Repeat("$.", balls) + strings.Repeat("#", rapid.IntRange(0, 4).Draw(t, "walls"))
	squares := rapid.Permutation([]byte(inside+strings.Repeat(" ", 20-len(inside)))).Draw(t, "squares")
	rows := []string{"#######"}
	for row := range slices.Chunk(squares, 5) {
		rows = append(rows, "#"+string(row)+"#")
	}
	p, fault := FromRows(append(rows, rows[0]))
	if fault != nil {
		t.Fatal(fault)
	}
	return p
}

func TestUndoTakesBackAnyWalk(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := somePosition(t)
		before, loose := p.String(), p.Loose()
		var steps []Letter
		for _, d := range rapid.SliceOf(rapid.Uint8Max(3)).Draw(t, "path") {
			if step, ok := p.Move(Dir(d)); ok {
				steps = append(steps, step)
			}
			if p.Loose() != strings.Count(p.String(), "$") {
				t.Fatalf("%d loose balls in\n%s", p.Loose(), p)
			}
		}
		for _, step := range slices.Backward(steps) {
			p.Undo(step)
		}
		if p.String() != before || p.Loose() != loose {
			t.Fatalf("got\n%s\nwant\n%s", p, before)
		}
	})
}

// visits tries every walk, and marks the squares that one ball comes to. Alone, it moves no other.
func visits(start *Position, ball int, alone bool) []bool {
	type state struct {
		*Position
		ball int
	}
	type key struct {
		board string
		ball  int
	}
	visited, seen := make([]bool, len(start.Floor)), map[key]bool{}
	for queue := []state{{start, ball}}; len(queue) > 0; queue = queue[1:] {
		for d := range Dirs {
			next := state{queue[0].Clone(), queue[0].ball}
			step, ok := next.Move(d)
			if next.Player == next.ball {
				next.ball += next.Step[d]
			} else if !ok || alone && step.Pushed() {
				continue
			}
			if k := (key{next.String(), next.ball}); !seen[k] {
				seen[k], visited[next.ball], queue = true, true, append(queue, next)
			}
		}
	}
	return visited
}

func TestADeadBallNeverReachesAHouse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := somePosition(t)
		for _, ball := range new(Lookout).Dead(p) {
			if slices.ContainsFunc(Marked(visits(p, ball, false)), func(square int) bool { return p.House[square] }) {
				t.Fatalf("the ball on %d is not dead:\n%s", ball, p)
			}
		}
	})
}

func TestCarryReachesJustTheRange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := somePosition(t)
		ball := Marked(p.Ball)[0]
		want := visits(p, ball, true)
		want[ball] = false
		if got := p.Range(ball); !slices.Equal(got, want) {
			t.Fatalf("range of %d: got %v, want %v\n%s", ball, Marked(got), Marked(want), p)
		}
		for _, to := range Marked(p.Floor) {
			path, ok := p.Carry(ball, to, 1000)
			after := p.Clone()
			for _, d := range path {
				after.Move(d)
			}
			if to != ball && (ok != want[to] || ok && (!after.Ball[to] || after.Ball[ball])) {
				t.Fatalf("carrying %d to %d: got %v\n%s", ball, to, path, p)
			}
		}
	})
}

func TestExpand(t *testing.T) {
	for text, want := range map[string]string{"": "", "3r2(ul)": "rrrulul", "2(a2(bc))d": "abcbcabcbcd", "10-": "----------", "(a)": "a"} {
		if got, err := Expand(text, 20); got != want || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	for text, want := range map[string]error{
		"21r": ErrTooLong, "1000000000#": ErrTooLong, "99999999999999999999999r": ErrTooLong, "9(9(9(9r)))": ErrTooLong,
		strings.Repeat("r", 21): ErrTooLong,
		"3":                     ErrMalformed, "0r": ErrMalformed, "2(r": ErrMalformed, "r)": ErrMalformed, "9()": ErrMalformed, "(r2)": ErrMalformed,
		strings.Repeat("(", 99) + "r" + strings.Repeat(")", 99): ErrMalformed,
	} {
		if _, err := Expand(text, 20); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
}

func TestParsePathJoinsACountBrokenOverLines(t *testing.T) {
	path, err := ParsePath("U 1\n0r\r\n")
	if want := append([]Dir{Up}, slices.Repeat([]Dir{Right}, 10)...); !slices.Equal(path, want) || err != nil {
		t.Errorf("got %v, %v", path, err)
	}
}
