package lobby

import (
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// dialog is a question over the page: yes or no, or with a field, a line of text.
type dialog struct {
	question say.Text
	field    *ui.Field
	// submit takes the answer. An error keeps the dialog and what was typed, and so does one from a task that it awaits.
	submit   func(text string) error
	complete func() // on Tab
	problem  say.Text
	ofMatch  bool // it speaks of a position, so it goes with the next move
}

// confirm asks before something is lost. Only y says yes, so that a stray Enter cannot.
func (a *app) confirm(question say.Text, yes func()) {
	a.dialog = &dialog{question: question, submit: func(string) error { yes(); return nil }}
}

func (a *app) ask(question say.Text, limit int, submit func(string) error) *ui.Field {
	a.dialog = &dialog{question: question, field: &ui.Field{Limit: limit}, submit: submit}
	return a.dialog.field
}

func (a *app) handleDialog(in ui.Input) {
	d, typed := a.dialog, ""
	if d.field != nil {
		if d.field.Handle(in) {
			d.problem = say.Text{}
			return
		}
		typed = d.field.Value()
	}
	switch {
	case in.Key == ui.Tab && d.complete != nil:
		d.complete()
	case in.Backs() || in.Key == "n":
		a.dialog = nil
	case in.Key == "y" || in.Key == ui.Enter && d.field != nil:
		a.dialog = nil
		if err := d.submit(typed); err != nil {
			a.dialog, d.problem = d, a.explain(err)
		} else if d.field != nil && a.awaited.task != nil {
			a.dialog, a.awaited.dialog = d, d
		}
	}
}

func (d *dialog) keys() []ui.Hint {
	if d.field != nil {
		hints := []ui.Hint{hint("enter", say.T("done", "확인"))}
		if d.complete != nil {
			hints = append(hints, hint("tab", say.T("complete", "완성")))
		}
		return append(hints, hint("esc", say.T("cancel", "취소")))
	}
	return []ui.Hint{hint("y", say.T("yes", "예")), hint("n", say.T("no", "아니요"))}
}

func (d *dialog) draw(stage ui.Canvas, withKeyboard bool) {
	stage.Modal()
	stage = stage.Sub(ui.Rect{W: stage.W, H: stage.H - 1})
	if withKeyboard && d.field != nil {
		drawKeyboard(stage, stage.H-keyboardRows)
		stage = stage.Sub(ui.Rect{W: stage.W, H: stage.H - keyboardRows})
	}
	width := min(stage.W-2, 56)
	question, problem := stage.In(d.question), stage.In(d.problem)
	height := len(ui.Wrap(question, width-6)) + 6
	if problem != "" {
		height += len(ui.Wrap(problem, width-6)) + 1
	}
	area := stage.Middle(width, height)
	// A blank ring keeps the dialog's border apart from the page's own.
	stage.Middle(width+2, height+2).Clear(stage.Bounds())
	c := area.Box(area.Bounds(), "", ui.Accent.Ink()).Middle(width-6, height-4)
	y := c.Paragraph(0, question, ui.Plain) + 1
	if d.field == nil {
		c.Hints(y, d.keys(), 2)
		return
	}
	x := c.Put(0, y, "▸ ", ui.Accent.Bold())
	d.field.Draw(c, x, y, c.W-x, ui.Plain.Bold())
	c.Paragraph(y+2, problem, ui.Red.Bold())
}
