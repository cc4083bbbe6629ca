package art

import "arcade.host/arcade/games/kit/ui"

// letters has what the grades and numbers need, each three cells high.
var letters = func() map[rune]Sprite {
	all := map[rune]Sprite{}
	for letter, rows := range map[rune]string{
		' ': ". . . . .", 'B': "##. #.# ##. #.# ##.", '.': ". . . . #", '%': "#.# ..# .#. #.. #.#",
		'A': ".#. #.# ### #.# #.#", 'C': ".## #.. #.. #.. .##", 'D': "##. #.# #.# #.# ##.",
		'E': "### #.. ##. #.. ###", 'F': "### #.. ##. #.. #..", 'G': ".### #... #.## #..# .###",
		'I': "### .#. .#. .#. ###", 'M': "#...# ##.## #.#.# #...# #...#", 'N': "#..# ##.# #.## #..# #..#",
		'O': ".##. #..# #..# #..# .##.", 'P': "##. #.# ##. #.. #..", 'R': "##. #.# ##. #.# #.#",
		'S': ".## #.. .#. ..# ##.", 'T': "### .#. .#. .#. .#.", ',': ". . . . # #",
		'0': "### #.# #.# #.# ###", '1': ".#. ##. .#. .#. ###", '2': "### ..# ### #.. ###",
		'3': "### ..# .## ..# ###", '4': "#.# #.# ### ..# ..#", '5': "### #.. ### ..# ###",
		'6': "### #.. ### #.# ###", '7': "### ..# ..# .#. .#.", '8': "### #.# ### #.# ###",
		'9': "### #.# ### ..# ###",
	} {
		all[letter] = pixels(rows).sprite()
	}
	return all
}()

// Headline centres a word of big letters on rows y to y+2. It draws nothing, and reports false,
// if the terminal has no blocks or the word does not fit.
func Headline(c ui.Canvas, y int, word string, style ui.Style) bool {
	width := -1
	for _, letter := range word {
		width += letters[letter].Width() + 1
	}
	if c.ASCII || width > c.W {
		return false
	}
	x := (c.W - width) / 2
	for _, letter := range word {
		letters[letter].Draw(c, x, y, style)
		x += letters[letter].Width() + 1
	}
	return true
}
