package bench

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/crypto/ssh"
)

// program is a match played over the JSON protocol.
type program struct {
	session *ssh.Session
	in      io.WriteCloser
	lines   *bufio.Scanner
	now     position
}

type position struct {
	Match string   `json:"match"`
	Moves []string `json:"moves"`
	Over  bool     `json:"over"`
	Error string   `json:"error"`
	View  struct {
		Hint struct {
			Status string `json:"status"`
		} `json:"hint"`
	} `json:"view"`
}

func openProgram(client *ssh.Client, match string) (*program, error) {
	session, in, out, err := openSession(client)
	if err != nil {
		return nil, err
	}
	if err := session.Start("play " + match + " --json"); err != nil {
		return nil, err
	}
	p := &program{session: session, in: in, lines: bufio.NewScanner(out)}
	return p, p.read()
}

func (p *program) read() error {
	if !p.lines.Scan() {
		return errors.Join(errClosed, p.lines.Err())
	}
	p.now = position{}
	if err := json.Unmarshal(p.lines.Bytes(), &p.now); err != nil {
		return err
	}
	if p.now.Error != "" {
		return fmt.Errorf("a move was refused: %s", p.now.Error)
	}
	return nil
}

func (p *program) move(move string) error {
	if _, err := io.WriteString(p.in, move+"\n"); err != nil {
		return err
	}
	return p.read()
}

// close waits until the server has put the match aside.
func (p *program) close() error {
	_ = p.in.Close() // the end of a match closes it first
	return p.session.Wait()
}

// playMatch plays a match to its end, a turn at a time.
func playMatch(client *ssh.Client, match string, turn func(*program) error) error {
	p, err := openProgram(client, match)
	for err == nil && !p.now.Over {
		err = turn(p)
	}
	if err != nil {
		return err
	}
	return p.close()
}

// playMatches plays one match after another until that fails: at the latest when the client is closed.
func playMatches(client *ssh.Client, match string, turn func(*program) error) (err error) {
	for err == nil {
		err = playMatch(client, match, turn)
	}
	return err
}

// playMoves sends moves without waiting for their answers, and puts the match aside.
func playMoves(client *ssh.Client, match, lines string) error {
	return runCommand(client, "play "+match+" --json", lines)
}

// runCommand runs a command to its end, and passes over its output.
func runCommand(client *ssh.Client, command, input string) error {
	session, err := client.NewSession()
	if err != nil {
		return err
	}
	defer session.Close()
	var told strings.Builder
	session.Stdin, session.Stderr = strings.NewReader(input), &told
	if err := session.Run(command); err != nil {
		return fmt.Errorf("%s: %w: %s", command, err, strings.TrimSpace(told.String()))
	}
	return nil
}
