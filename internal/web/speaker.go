package web

import (
	"fmt"
	"math"
	"sync/atomic"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

type speakerBody struct {
	Events    string
	Metronome float64 // the beat of the calibration page, in milliseconds
}

// speakerPage names nobody, since the link is for sound only.
func (s *site) speakerPage(r *request) (any, error) {
	speaker, err := s.Speakers.Find(r.PathValue("token"))
	body := speakerBody{Events: r.link("/s/"+speaker.Token+"/events", nil)}
	for _, g := range s.Host.Games() {
		if hasSound(g) && body.Metronome == 0 {
			body.Metronome = millis(g.Stream.Metronome)
		}
	}
	return page{Template: "speaker", Title: say.T("Speaker", "스피커"), Private: true, Body: body}, notFound(err)
}

// listen follows a speaker's player as themselves, so that it hears a daily too, and is no watcher.
func (s *site) listen(speaker store.Speaker, wake func()) *match.Follower {
	return s.Host.Follow(match.Caller{Account: speaker.Account, Program: true, Wake: wake}, speaker.Account, hasSound)
}

// cue is what a speaker is to play.
type cue struct {
	music
	Delay float64 `json:"delay"` // to add to every time, so that the sound comes with the frame that the player sees
}

// speakerRest bounds how often a speaker looks at a match, which may change with every key.
const speakerRest = 50 * time.Millisecond

func (s *site) speakerEvents(out *stream) error {
	speaker, err := s.Speakers.Find(out.PathValue("token"))
	if err != nil {
		return err
	}
	changed := newSignal()
	var stale atomic.Bool
	stale.Store(true) // it may have been replaced before the watching began
	defer s.Speakers.Watch(speaker.Account, func() { stale.Store(true); changed.wake() })()
	follower := s.listen(speaker, changed.wake)
	defer follower.Close()

	for sent := (cue{Delay: -1}); out.payer.Wait(out.Context()) == nil; {
		began := time.Now()
		if stale.Swap(false) {
			if speaker, err = s.Speakers.Find(speaker.Token); err != nil {
				return err
			}
		}
		now := cue{Delay: millis(speaker.Delay)}
		if snapshot, err := follower.Snapshot(); err == nil && snapshot.Rate > 0 {
			if sound, ok := soundOf(snapshot); ok {
				// The query only tells one piece of music from the next.
				start := unixMillis(snapshot.At.Add(sound.Start - snapshot.Elapsed))
				now.music = music{fmt.Sprintf("/s/%s/sound?start=%.0f", speaker.Token, start), start, sound.SampleRate}
			}
		}
		out.payer.SpendTime(began)
		// Each snapshot reads the clock anew, so the start is never quite the same.
		if now.Delay != sent.Delay || math.Abs(now.Start-sent.Start) > 5 {
			sent = now
			out.send(newEvent("cue", now))
		}
		if !waitFor(out, time.After(speakerRest)) || !waitFor(out, changed) {
			break
		}
	}
	return nil
}

func (s *site) speakerSound(r *request) (games.Sound, error) {
	speaker, err := s.Speakers.Find(r.PathValue("token"))
	if err != nil {
		return games.Sound{}, notFound(err)
	}
	follower := s.listen(speaker, func() {})
	defer follower.Close()
	if snapshot, err := follower.Snapshot(); err == nil {
		if sound, ok := soundOf(snapshot); ok {
			return sound, nil
		}
	}
	return games.Sound{}, errNoSound
}
