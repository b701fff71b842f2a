package daemon_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/hermesd/hermesd/pkg/internal/postgres/pgtest"
	"github.com/hermesd/hermesd/pkg/internal/provider/scripted"
)

// hastyModel is a provider for load. The scripted one checks and keeps every request, which on the same two cores
// would cost more than the daemon does. This one finds its place in a turn from the id of its last call.
type hastyModel struct {
	// play writes the content of the reply to a step, counted from 0.
	play    func(reply *hastyReply, step int)
	buffers sync.Pool
}

type hastyReply struct {
	http.ResponseWriter
	left <-chan struct{}
	step int
	stop string
	// These are the request's.
	arrived time.Time
	size    int
}

const hastyCallID = "toolu_step"

// startHasty starts a node whose database, like a user's, has fsync and synchronous commit on.
func startHasty(b testing.TB, model *hastyModel, overrides ...settings) *node {
	server := httptest.NewServer(model)
	b.Cleanup(server.Close)
	return durableWorld(b, scripted.Plan()).node(append(overrides, settings{"provider.base_url": server.URL}, asShipped)...).start()
}

// asShipped takes back what the tests change.
var asShipped = settings{"invariants.mode": nil, "rules": nil, "learning.enabled": nil}

func durableWorld(b testing.TB, script scripted.Script) *world {
	w := newWorld(b, script)
	w.database = pgtest.Start(b).URL()
	return w
}

func (m *hastyModel) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := m.buffers.Get().(*bytes.Buffer)
	if body == nil {
		body = &bytes.Buffer{}
	}
	body.Reset()
	_, _ = body.ReadFrom(r.Body)
	reply := &hastyReply{ResponseWriter: w, left: r.Context().Done(), arrived: time.Now(), size: body.Len(), step: nextStep(body.Bytes()), stop: "end_turn"}
	m.buffers.Put(body)

	w.Header().Set("Content-Type", "text/event-stream")
	reply.event("message_start", `"message":{"usage":{"input_tokens":10,"cache_read_input_tokens":%d}}`, reply.size/4)
	switch r.Header.Get("X-Hermes-Purpose") {
	case "turn":
		m.play(reply, reply.step)
	case "summary":
		reply.say(scripted.Summary)
	default:
		reply.say("Nothing to save.")
	}
	reply.event("message_delta", `"delta":{"stop_reason":%q},"usage":{"output_tokens":20}`, reply.stop)
	reply.event("message_stop", `"index":0`)
}

// nextStep starts again from 0 once the model has said "done".
func nextStep(body []byte) int {
	at := bytes.LastIndex(body, []byte(hastyCallID))
	if at < 0 || bytes.Contains(body[at:], []byte(`"done"`)) {
		return 0
	}
	digits := body[at+len(hastyCallID):]
	step, _ := strconv.Atoi(string(digits[:bytes.IndexByte(digits, '_')]))
	return step + 1
}

func (r *hastyReply) event(kind, format string, args ...any) {
	_, _ = io.WriteString(r, "event: "+kind+"\ndata: {\"type\":\""+kind+"\","+fmt.Sprintf(format, args...)+"}\n\n")
}

func (r *hastyReply) say(text string) {
	r.event("content_block_start", `"index":0,"content_block":{"type":"text","text":""}`)
	r.more(text)
}

func (r *hastyReply) more(text string) {
	r.event("content_block_delta", `"index":0,"delta":{"type":"text_delta","text":%q}`, text)
}

func (r *hastyReply) call(reply scripted.Reply) {
	r.stop = "tool_use"
	r.event("content_block_start", `"index":0,"content_block":{"type":"tool_use","id":"%s%d_%d","name":%q,"input":{}}`,
		hastyCallID, r.step, time.Now().UnixNano(), reply.Calls[0].Name)
	r.event("content_block_delta", `"index":0,"delta":{"type":"input_json_delta","partial_json":%q}`, reply.Calls[0].Arguments)
}

// reading has each turn read so many notes.
func reading(notes int) func(*hastyReply, int) {
	return func(reply *hastyReply, step int) {
		if step < notes {
			reply.call(readFile(fmt.Sprintf("note%d.txt", step)))
		} else {
			reply.say("done")
		}
	}
}

func quantile[T time.Duration | float64 | int](values []T, q float64) T {
	return slices.Sorted(slices.Values(values))[int(q*float64(len(values)-1)+0.5)]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// goal reports a figure, and says so if it is over its limit. To fail would hide the other figures.
func goal(b *testing.B, figure, limit float64, unit string) {
	if b.ReportMetric(figure, unit); figure > limit {
		b.Logf("%.4g %s MISSES the goal of %.4g", figure, unit, limit)
	}
}
