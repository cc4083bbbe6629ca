package lobby

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/race"
	"arcade.host/arcade/internal/store"
)

// What the player can do before a race starts.

var cpuLevels = []say.Text{say.T("mixed", "골고루"), say.T("rookie", "초보"), say.T("regular", "중수"), say.T("expert", "고수")}

// cpuSkills lists the skills of some CPUs at one of cpuLevels.
func cpuSkills(count, level int) []games.Skill {
	if level > 0 {
		return slices.Repeat([]games.Skill{games.Skill(level - 1)}, count)
	}
	return slices.Repeat([]games.Skill{games.Regular, games.Beginner, games.Expert}, race.MostRacers)[:count]
}

func (p *racePage) lineupItems() []item {
	items := []item{p.readyItem()}
	if race.GhostOf(&p.Race) != nil {
		return items
	}
	others := slices.DeleteFunc(slices.Clone(p.Racers), func(r store.Racer) bool { return r.Account == p.me.ID })
	isReady := func(r store.Racer) bool { return r.State == store.RacerReady }
	if isReady(p.own()) && slices.ContainsFunc(others, isReady) {
		items = append(items, item{
			id: "force", label: say.T("Start without the rest", "나머지 빼고 출발"), verb: say.T("start", "출발"), do: func() { p.change(p.Races.StartWithoutOthers) },
			about: say.T("Whoever is not ready is left out.", "준비하지 않은 사람은 빠집니다."),
		})
	}
	items = append(items,
		item{id: "invite", label: say.T("Invite a player", "플레이어 초대"), do: p.askToInvite, about: say.T("They are told at once, or when they next come in.", "상대는 지금 또는 다음에 들어올 때 알림을 받습니다.")},
		item{id: "copy", label: say.T("Copy the invitation", "초대 명령 복사"), about: say.Raw(p.SSHTerminal("race", p.ID)), do: func() {
			p.showToCopy(say.T("Invitation", "초대"), say.Raw(p.SSHTerminal("race", p.ID)), say.T("Whoever runs this joins your race:", "이 명령을 실행하면 내 경주에 들어옵니다:"))
		}})
	listed := switchItem(say.T("Open to anyone", "누구나 참가"), say.T("The race is listed for everyone in the arcade.", "오락실의 모두에게 이 경주를 보여 줍니다."), p.Listed, func() {
		listed := !p.Listed
		p.change(func(me store.AccountID, id string) error { return p.Races.SetListed(me, id, listed) })
	})
	listed.id = "listed"
	return slices.Concat(items, []item{listed}, p.cpuItems(), []item{{
		id: "leave", label: say.T("Leave the race", "경주에서 나가기"), verb: say.T("leave", "떠나기"), about: say.T("Esc only puts it aside.", "Esc는 잠시 나가기입니다."),
		do: func() {
			id := p.ID
			p.awaitChange(func(me store.AccountID) error { return p.Races.Leave(me, id) }, p.back)
		},
	}})
}

func (p *racePage) readyItem() item {
	it := item{id: "ready", label: say.T("Start", "출발"), verb: say.T("start", "출발"), about: p.stakes()}
	ready, addCPUs := p.own().State != store.RacerReady, len(p.Racers) == 1 && p.mode.NewStandIn != nil
	switch {
	case addCPUs:
		it.label = say.T("Start against three CPUs", "CPU 셋과 출발")
	case !ready:
		it.label, it.verb = say.T("Wait, I am not ready", "잠깐만요"), say.T("not ready", "준비 취소")
		it.about = say.T("The count starts once everyone is ready.", "모두 준비하면 출발합니다.")
	case race.People(&p.Race) > 1:
		it.label, it.verb = say.T("I am ready", "준비 완료"), say.T("ready", "준비")
	}
	skills := cpuSkills(3, p.cpuLevel)
	it.do = func() {
		p.change(func(me store.AccountID, id string) error {
			if addCPUs {
				if err := p.Races.SetCPUs(me, id, skills); err != nil {
					return err
				}
			}
			return p.Races.SetReady(me, id, ready)
		})
	}
	return it
}

var freeRace = say.T("One deal for all: who plays it best? No buy-in, prize or stars.", "모두 같은 패로 실력을 가립니다. 참가비도, 상금과 별도 없습니다.")

func (p *racePage) stakes() say.Text {
	if race.Counts(&p.Race, p.mode) {
		return say.T("Your run earns stars and board lines, as ever.", "평소처럼 별과 순위를 받습니다.")
	}
	if p.mode.Bankroll {
		return freeRace
	}
	return say.T("Just for the win: this race earns no stars, board lines or money.", "승부만 가립니다. 별, 순위, 돈은 없습니다.")
}

func (p *racePage) cpuItems() []item {
	if p.mode.NewStandIn == nil {
		return nil
	}
	people := race.People(&p.Race)
	count, room := len(p.Racers)-people, race.MostRacers-people
	set := func(count int) {
		skills := cpuSkills(count, p.cpuLevel)
		p.change(func(me store.AccountID, id string) error { return p.Races.SetCPUs(me, id, skills) })
	}
	about := say.T("CPUs play at a person's pace, and know only what you do.", "CPU는 사람의 속도로, 사람이 아는 것만 알고 합니다.")
	return []item{
		{id: "cpus", label: say.T("CPUs", "CPU 수"), note: say.Raw(say.Number(count)), about: about, change: func(by int) { set((count + by + room + 1) % (room + 1)) }},
		{id: "level", label: say.T("CPU skill", "CPU 실력"), note: cpuLevels[p.cpuLevel], about: about, change: func(by int) {
			p.cpuLevel = (p.cpuLevel + by + len(cpuLevels)) % len(cpuLevels)
			set(count)
		}},
	}
}

func (p *racePage) askToInvite() {
	p.askForPlayer(say.T("Whom do you invite?", "누구를 초대할까요?"), func(name string) {
		p.id = "ready"
		p.change(func(me store.AccountID, id string) error {
			other, err := p.Accounts.Find(name)
			if err != nil {
				return err
			}
			return p.Races.Invite(me, id, other.ID)
		})
	})
}
