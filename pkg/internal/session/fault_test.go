package session

import (
	"context"
	"encoding/json"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus/testutil"
	"go.uber.org/goleak"
	"go.uber.org/zap"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/hook"
	"github.com/hermesd/hermesd/pkg/internal/loop"
	"github.com/hermesd/hermesd/pkg/internal/metrics"
	"github.com/hermesd/hermesd/pkg/internal/postgres/pgtest"
	"github.com/hermesd/hermesd/pkg/internal/provider"
	"github.com/hermesd/hermesd/pkg/internal/relay"
	"github.com/hermesd/hermesd/pkg/internal/store"
	"github.com/hermesd/hermesd/pkg/internal/tool"
	"github.com/hermesd/hermesd/pkg/internal/transcript"
)

// These tests plant bugs that no outside input can cause, so they run in process. All else about
// sessions is tested through the real daemon, in pkg/daemon.

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

// buggyModel is an adapter whose code the test writes.
type buggyModel func(provider.Request) *pb.Message

func (buggyModel) Prepare([]*pb.Message) {}

func (m buggyModel) Stream(_ context.Context, r provider.Request, _ func(provider.Delta)) (provider.Reply, error) {
	if err := transcript.Check(r.Messages); err != nil {
		return provider.Reply{}, &provider.Failure{Failure: &pb.Failure{Reason: provider.ReasonFormatError, Message: err.Error()}}
	}
	return provider.Reply{Message: m(r), Stop: pb.StopReason_STOP_REASON_DONE}, nil
}

func says(text string) *pb.Message {
	return &pb.Message{Role: pb.Role_ROLE_ASSISTANT, Parts: []*pb.Part{transcript.TextPart(text)}}
}

func calls(name string, ids ...string) *pb.Message {
	m := &pb.Message{Role: pb.Role_ROLE_ASSISTANT}
	for _, id := range ids {
		m.Parts = append(m.Parts, &pb.Part{Kind: &pb.Part_Call{Call: &pb.ToolCall{Id: id, Name: name, Arguments: "{}"}}})
	}
	return m
}

// thenSays answers a user's first message with first, and anything else with the last result that it was shown.
func thenSays(first *pb.Message) buggyModel {
	return func(r provider.Request) *pb.Message {
		if len(r.Messages) == 1 {
			return first
		}
		return says("saw: " + r.Messages[len(r.Messages)-1].GetParts()[0].GetOutput().GetText())
	}
}

type rig struct {
	*Supervisor
	t       *testing.T
	session string
	stop    func()
}

func newRig(t *testing.T, model buggyModel, change func(*Options)) *rig {
	db, err := store.Open(t.Context(), pgtest.URL(t), "node_test")
	must(t, err)
	prepare := func(run func(context.Context) tool.Result) func(tool.Env, json.RawMessage) (tool.Action, error) {
		return func(tool.Env, json.RawMessage) (tool.Action, error) { return tool.Action{Run: run}, nil }
	}
	registry, err := tool.NewRegistry([]tool.Tool{
		{Name: "fine", Toolset: "test", Schema: `{"type":"object"}`, Prepare: prepare(func(context.Context) tool.Result { return tool.Result{Summary: "fine"} })},
		{Name: "explode", Toolset: "test", Schema: `{"type":"object"}`, Prepare: prepare(func(context.Context) tool.Result { panic("boom") })},
	}, nil)
	must(t, err)
	models := &Models{Primary: &Model{
		Endpoint: provider.Endpoint{Model: "buggy", ContextWindow: 100_000, MaxTokens: 1000}, Threshold: 0.5, HardThreshold: 0.85,
		Open: func(provider.Endpoint, *pb.Prompt) provider.Conversation { return model },
	}}
	config := &Config{Hooks: &hook.Hooks{}, MaxIterations: 10, ApprovalMode: "ask", Invariants: "enforce"}
	options := Options{
		Config: func() *Config { return config },
		Store:  db, Relay: relay.New(db, "node_test", zap.NewNop()), Keys: provider.NewKeyPool(db), Metrics: metrics.New(), Log: zap.NewNop(),
		Tools: &tool.Pipeline{
			Registry: registry, ResultChars: 1000, ResultBytes: 1000, Nesting: 8,
			Policy: func(tool.Env, tool.Action) tool.Judgement { return tool.Judgement{Verdict: tool.Allow} },
		},
		Models: func() *Models { return models }, Node: "node_test", Pool: "default", Lease: time.Minute, DrainTimeout: time.Second,
		MaxRunning: 10,
	}
	if change != nil {
		change(&options)
	}
	r := &rig{Supervisor: NewSupervisor(options), t: t, session: "ses_test"}
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { r.Run(ctx) })
	r.stop = sync.OnceFunc(func() {
		cancel()
		running.Wait()
		db.Close()
	})
	t.Cleanup(r.stop)
	_, err = db.CreateSession(t.Context(), &pb.Session{Id: r.session, Owner: store.Operator, Workspace: t.TempDir(), Pool: "default"})
	must(t, err)
	return r
}

// ask runs a turn, which must end with this status and have the text in its reply or its error.
func (r *rig) ask(status pb.TurnStatus, text string) {
	r.t.Helper()
	turn, err := r.Store.CreateTurn(r.t.Context(), store.NewTurn{
		Owner: store.Operator, Session: r.session, Started: &pb.TurnStarted{Message: transcript.User("Go.")}, TaskPrefix: "task", QueueLimit: 1,
	})
	r.Wake(r.session)
	for deadline := time.Now().Add(time.Minute); err == nil && turn.GetEndTime() == nil && time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		turn, err = r.Store.Turn(r.t.Context(), store.Operator, r.session, turn.GetId())
	}
	must(r.t, err)
	if turn.GetStatus() != status || !strings.Contains(turn.GetReply()+turn.GetError(), text) {
		r.t.Fatalf("want %s with %q, got %v", status, text, turn)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const (
	completed = pb.TurnStatus_TURN_STATUS_COMPLETED
	failed    = pb.TurnStatus_TURN_STATUS_FAILED
)

func TestAPanicInAToolFailsThatCall(t *testing.T) {
	r := newRig(t, thenSays(calls("explode", "call_1")), nil)
	r.ask(completed, "error:")
	if restarts := testutil.ToFloat64(r.Metrics.RunnerRestarts); restarts != 0 {
		t.Errorf("the runner was restarted %v times", restarts)
	}
}

func TestARunnerThatPanicsIsRestartedFromItsLastCommit(t *testing.T) {
	var requests atomic.Int32
	r := newRig(t, func(request provider.Request) *pb.Message {
		if requests.Add(1) == 2 {
			panic("boom")
		}
		return thenSays(calls("fine", "call_1"))(request)
	}, nil)
	r.ask(completed, "saw: fine")
	if restarts := testutil.ToFloat64(r.Metrics.RunnerRestarts); restarts != 1 || requests.Load() != 3 {
		t.Errorf("%v restarts and %d requests", restarts, requests.Load())
	}
}

func TestATurnThatAlwaysPanicsFailsAndTheSessionGoesOn(t *testing.T) {
	r := newRig(t, func(request provider.Request) *pb.Message {
		if len(request.Messages) == 1 {
			panic("boom")
		}
		return says("well again")
	}, nil)
	r.ask(failed, "4 times in a row")
	r.ask(completed, "well again")
}

func TestAMessageWhoseTurnCannotBeginFails(t *testing.T) {
	r := newRig(t, nil, func(o *Options) {
		o.Models = func() *Models { return &Models{} }
		o.Tools = nil // building the first prompt panics
	})
	r.ask(failed, "could not begin (panic")
}

func TestAFailingOptionalFeatureLeavesTheTurnAlone(t *testing.T) {
	r := newRig(t, thenSays(says("done")), func(o *Options) {
		o.Config().Forecast = func(context.Context, string, string) (string, error) { panic("boom") }
	})
	r.ask(completed, "done")
	events, err := r.Store.Events(t.Context(), store.Operator, r.session, store.Page{Size: 10})
	must(t, err)
	if notice := events[2].GetNotice(); notice.GetCode() != "feature_failed" {
		t.Errorf("the third event is %v", events[2])
	}
}

// startTwice puts a runner in the middle of a step, and then feeds it a start for a call that is running already.
func startTwice(t *testing.T, mode string) (*rig, *runner) {
	r := newRig(t, thenSays(calls("fine", "call_1")), func(o *Options) { o.Config().Invariants, o.Pool = mode, "none" })
	_, err := r.Store.CreateTurn(t.Context(), store.NewTurn{
		Owner: store.Operator, Session: r.session, Started: &pb.TurnStarted{Message: transcript.User("Go.")}, TaskPrefix: "task", QueueLimit: 1,
	})
	must(t, err)
	leases, err := r.Store.ClaimSession(t.Context(), "default", time.Minute, r.session)
	must(t, err)
	h := newHold(leases[0], time.Now())
	t.Cleanup(h.close)
	run, ctx := newRunner(r.Supervisor, h, zap.NewNop()), t.Context()
	must(t, run.resume(ctx))
	for len(run.state.Calls) == 0 || run.state.Calls[0].Phase != loop.Started || !run.pending.Empty() {
		_, err := run.runOnce(ctx)
		must(t, err)
	}
	run.feed(ctx, loop.Permit{Started: &pb.ToolStarted{CallId: "call_1", Permit: "policy"}})
	if count := testutil.ToFloat64(r.Metrics.Violations.WithLabelValues(loop.NoEffectTwice)); count != 1 {
		t.Errorf("the violation was counted %v times", count)
	}
	return r, run
}

func TestEnforceFailsTheTurnWithTheInvariantsNameAndLeavesAValidHistory(t *testing.T) {
	r, run := startTwice(t, "enforce")
	must(t, run.commit(t.Context()))
	turns, _, err := r.Store.Turns(t.Context(), store.Operator, r.session, store.Page{Size: 1})
	must(t, err)
	if turns[0].GetStatus() != failed || !strings.Contains(turns[0].GetError(), loop.NoEffectTwice) {
		t.Errorf("the turn is %v", turns[0])
	}
	_, messages, err := r.Store.Segment(t.Context(), run.head.Segment)
	must(t, err)
	must(t, transcript.Check(messages))
}

func TestShadowOnlyCounts(t *testing.T) {
	if _, run := startTwice(t, "shadow"); run.state.Stop != nil || len(run.planned) != 1 {
		t.Errorf("the transition was not let through: %+v", run.state)
	}
}

func TestStrictPanics(t *testing.T) {
	defer func() {
		if broken, ok := recover().(brokenInvariant); !ok || broken.Invariant != loop.NoEffectTwice {
			t.Errorf("the panic is %v", broken)
		}
	}()
	startTwice(t, "strict")
}

func TestAnIdleSessionHasNoGoroutine(t *testing.T) {
	r := newRig(t, thenSays(calls("fine", "call_1")), nil)
	r.pollOnce()
	before := goleak.IgnoreCurrent()
	r.ask(completed, "saw: fine")
	goleak.VerifyNone(t, before, goleak.IgnoreAnyFunction("github.com/hermesd/hermesd/pkg/internal/session.(*Supervisor).keepLeases"))
}
