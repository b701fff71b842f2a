package daemon_test

import (
	"strings"
	"testing"

	"github.com/hermesd/hermesd/pkg/internal/provider/scripted"
)

func TestAKillBetweenReceivingAndReplyingGivesOneTurnAndItsReply(t *testing.T) {
	onEveryPlatform(t, func(t *testing.T, m *messenger) {
		answer, release := held(scripted.Say("Forty-two."))
		w := newWorld(t, scripted.Plan(never(), answer, scripted.Say("Still here.")))
		first := m.serve(w.node(m.settings("ada")))
		m.says("ada", "What is the answer?")
		w.requests(1)
		// Any node may claim a new turn, so the second starts only when the first has it.
		second := w.node(m.settings("ada")).start()
		if m.Traits().Progress {
			eventually(t, "the bot to show progress", m.Busy)
		}

		first.kill()
		m.aim(second)
		m.Redeliver()
		w.requests(2)
		m.Throttle()
		release()
		m.hears("Forty-two.")
		m.says("ada", "Are you there?")
		m.hears("Still here.")
		equal(t, "what was said", len(m.Heard()), 2)
		equal(t, "turns", second.count("turns"), 2)
		equal(t, "the holder", second.channel(m.name).GetNodeId(), second.status.GetNodeId())
	})
}

// Each round kills the node a little later, so that the kills fall all along the way of a message.
func TestNoMessageIsLostOrRepeatedWhereverTheNodeIsKilled(t *testing.T) {
	n, m := chatting(t, echo)
	points := []string{
		"chat_messages", "turns", "chat_messages WHERE state <> 'new'", "turns WHERE status = 'completed'", "chat_messages WHERE state = 'done'",
	}
	words := []string{"one", "two", "three", "four", "five"}
	for i, point := range points {
		sql := n.sql()
		m.says("ada", words[i])
		for count := 0; count <= i; {
			must(t, sql.QueryRow(n.ctx(), "SELECT count(*) FROM "+point).Scan(&count))
		}
		m.aim(n.kill().start())
		m.hears("You said " + words[i])
	}
	equal(t, "turns", n.count("turns"), len(words))
	equal(t, "sessions with turns", n.count("(SELECT DISTINCT session_id FROM turns) s"), 1)
}

func TestAMessageThatIsATurnAlreadyIsNotTakenForAnAnswerAfterACrash(t *testing.T) {
	ask, release := held(scripted.Call("clarify", arguments{"question": "How many coats?", "choices": []string{"2", "4"}}))
	n, m := chatting(t, scripted.Plan(ask, scripted.Say("Painted."), scripted.Say("Dried.")))
	m.says("ada", "Paint it.")
	m.says("ada", "Dry it.")
	eventually(t, "both turns", func() bool { return n.count("chat_messages WHERE state = 'asked'") == 2 })
	release()
	m.hears("How many coats?")

	// This is the row of a node that died between making the second turn and recording it.
	_, err := n.kill().sql().Exec(n.ctx(), `UPDATE chat_messages SET state = 'new', session_id = NULL, turn_id = '', after_seq = 0,
		body = '{"sender": "ada", "text": "Dry it."}' WHERE number = (SELECT max(number) FROM chat_messages)`)
	must(t, err)
	m.aim(n.start())
	m.says("ada", "2")
	m.hears("Painted.")
	m.hears("Dried.")
	if answer := last(n.lastRequest().Results); !strings.Contains(answer, "2") || strings.Contains(answer, "4") {
		t.Errorf("the answer is %q, though 2 is one of the choices", answer)
	}
	equal(t, "turns", n.count("turns"), 2)
}
