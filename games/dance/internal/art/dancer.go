package art

import (
	"slices"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// Dancer is one of the figures that a player may choose.
type Dancer struct {
	skin                games.Skin
	face, shirt, legs   ui.Color
	small, large, stick [poses]Sprite
}

// dancers begins with the one that everybody has.
var dancers = []*Dancer{
	newDancer(games.Skin{}, "..###.. .#####. .#.#.#. ..###..", " O ", ui.Gold, ui.Green, ui.Blue),
	newDancer(games.Skin{ID: "cat", Name: say.T("Cat dancer", "고양이 댄서"), Stars: 8},
		".#...#. .#####. ##.#.## .#####.", "^o^", ui.Orange, ui.Gold, ui.Orange),
	newDancer(games.Skin{ID: "robot", Name: say.T("Robot dancer", "로봇 댄서"), Stars: 30},
		"...#... ####### #..#..# #######", "[#]", ui.Cyan, ui.Muted, ui.Cyan),
	newDancer(games.Skin{ID: "scholar", Name: say.T("Scholar dancer", "선비 댄서"), Stars: 65},
		"..###.. ####### .#.#.#. ..###..", "-A-", ui.Purple, 0, ui.Blue),
	newDancer(games.Skin{ID: "goblin", Name: say.T("Goblin dancer", "도깨비 댄서"), Stars: 120},
		"#..#..# ####### .#.#.#. .#####.", "}0{", ui.Red, ui.Gold, ui.Purple),
}

func newDancer(skin games.Skin, head, stickHead string, face, shirt, legs ui.Color) *Dancer {
	d := &Dancer{skin: skin, face: face, shirt: shirt, legs: legs}
	for pose, body := range bodies {
		body = slices.Clone(body)
		at := heads[pose]
		for y, row := range pixels(head) {
			body[at.Y+y] = slices.Clone(body[at.Y+y])
			copy(body[at.Y+y][at.X:], row)
		}
		d.small[pose], d.large[pose] = body.sprite(), body.doubled().sprite()
		for _, line := range stickDancer[pose] {
			d.stick[pose] = append(d.stick[pose], strings.Replace(line, " O ", stickHead, 1))
		}
	}
	return d
}

// DancerFor finds a dancer by a skin's ID. Any other ID gives the one that everybody has.
func DancerFor(skin string) *Dancer {
	return dancers[max(slices.IndexFunc(dancers, func(d *Dancer) bool { return d.skin.ID == skin }), 0)]
}

// Skins declares the dancers that stars unlock.
func Skins() (skins []games.Skin) {
	for _, d := range dancers[1:] {
		skin := d.skin
		skin.Preview = func(c ui.Canvas) { d.Draw(c.Middle(c.W, DancerHeight), Cheer, 0) }
		skins = append(skins, skin)
	}
	return skins
}

// Draw stands the dancer in the middle of the canvas's last row, at twice the size if there is room.
// A shirt of colour 0 is the dancer's own.
func (d *Dancer) Draw(c ui.Canvas, pose Pose, shirt ui.Color) {
	if shirt == 0 {
		shirt = d.shirt
	}
	picture, scale := d.small[pose], 1
	if c.H >= 2*DancerHeight && c.W >= 2*DancerWidth {
		picture, scale = d.large[pose], 2
	}
	head := ui.Rect{X: heads[pose].X * scale, Y: heads[pose].Y * scale / 2, W: 7 * scale, H: 2 * scale}
	if c.ASCII {
		picture, head = d.stick[pose], ui.Rect{W: DancerWidth, H: 1}
	}
	left, top := (c.W-picture.Width())/2, c.H-len(picture)
	for at, r := range picture.cells {
		color := d.legs
		switch {
		case pose == Fall:
			color = ui.Muted
		case at.X >= head.X && at.X < head.X+head.W && at.Y >= head.Y && at.Y < head.Y+head.H:
			color = d.face
		case at.Y < len(picture)*2/3:
			color = shirt
		}
		c.Set(left+at.X, top+at.Y, r, color.Ink())
	}
}
