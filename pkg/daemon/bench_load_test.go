package daemon_test

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
)

// BenchmarkLongHistory takes one turn to step 100 and another, on a node and a cluster of its own, to step 10,000. They then take
// 1,000 more steps, 25 at a time and in turn, since a machine's speed drifts. Compression holds both to the same context.
func BenchmarkLongHistory(b *testing.B) {
	const span, stint = 1000, 25
	for b.Loop() {
		short, long := startPaced(b, 100, span), startPaced(b, 10_000, span)
		for range span / stint {
			short.advance(stint)
			long.advance(stint)
		}
		first, second := quantile(short.gaps, 0.5), quantile(long.gaps, 0.5)
		b.ReportMetric(milliseconds(first), "ms-after-100")
		b.ReportMetric(milliseconds(second), "ms-after-10000")
		b.ReportMetric(float64(quantile(long.sizes, 0.5))/float64(quantile(short.sizes, 0.5)), "x-context")
		goal(b, float64(second)/float64(first), 1.2, "x-gap")
	}
}

// pacedTurn is a turn whose model answers only when it is told to.
type pacedTurn struct {
	// asked has the size of each request, and the gap before it.
	asked  chan pacedRequest
	answer chan struct{}
	gaps   []time.Duration
	sizes  []int
}

type pacedRequest struct {
	gap  time.Duration
	size int
}

// startPaced returns once the turn has taken so many steps.
func startPaced(b *testing.B, steps, more int) *pacedTurn {
	p, read := &pacedTurn{asked: make(chan pacedRequest, 1), answer: make(chan struct{})}, reading(steps+more)
	var answered time.Time
	n := startHasty(b, &hastyModel{play: func(reply *hastyReply, step int) {
		if step >= steps {
			p.asked <- pacedRequest{reply.arrived.Sub(answered), reply.size}
			select {
			case <-p.answer:
			case <-reply.left:
			}
		}
		read(reply, step)
		answered = time.Now()
	}}, settings{"agent.max_iterations": 2 * (steps + more), "provider.context_window": 100_000})
	b.Cleanup(func() { n.kill() })
	n.notes(steps + more)
	n.begin()
	<-p.asked
	return p
}

func (p *pacedTurn) advance(steps int) {
	for range steps {
		p.answer <- struct{}{}
		request := <-p.asked
		p.gaps, p.sizes = append(p.gaps, request.gap), append(p.sizes, request.size)
	}
}

// BenchmarkManySessions has 200 sessions read 40 notes each, all at once, beside 16 clients of pgbench on the same cluster.
// It runs from the first message to the last reply, so the start of each turn counts too.
func BenchmarkManySessions(b *testing.B) {
	const sessions, steps = 200, 40
	for b.Loop() {
		var ended sync.WaitGroup
		ended.Add(sessions)
		n := startHasty(b, &hastyModel{play: func(reply *hastyReply, step int) {
			if reading(steps)(reply, step); step == steps {
				ended.Done()
			}
		}})
		n.notes(steps)
		commits, ids := n.pgbench(), make([]string, sessions)
		for i := range ids {
			ids[i] = n.session()
		}
		began := time.Now()
		for _, id := range ids {
			n.send(id, "Read the notes.")
		}
		ended.Wait()
		rate := sessions * (steps + 1) / time.Since(began).Seconds()
		b.ReportMetric(rate, "steps/s")
		b.ReportMetric(commits, "commits/s")
		goal(b, commits/rate, 20, "commits-a-step")
		n.kill()
	}
}

func (w *world) pgbench() (commitsPerSecond float64) {
	must(w.t, second(w.sql().Exec(w.ctx(), "CREATE TABLE pgbench_rows (n integer)")))
	script := filepath.Join(w.root, "insert.sql")
	must(w.t, os.WriteFile(script, []byte("INSERT INTO pgbench_rows VALUES (1);\n"), 0o600))
	out, err := exec.Command("pgbench", "--no-vacuum", "--client=16", "--jobs=2", "--time=10", "--file="+script, w.database).CombinedOutput()
	found := regexp.MustCompile(`tps = ([\d.]+)`).FindSubmatch(out)
	if err != nil || found == nil {
		w.t.Fatalf("pgbench: %v: %s", err, out)
	}
	commitsPerSecond, _ = strconv.ParseFloat(string(found[1]), 64)
	return commitsPerSecond
}

// BenchmarkManyStreams has 1,000 replies stream for 20 seconds at once, five pieces a second, each to a watching client.
func BenchmarkManyStreams(b *testing.B) {
	const sessions = 1000
	for b.Loop() {
		var streaming, watching atomic.Int64
		ctx, stop := context.WithCancel(b.Context())
		n := startHasty(b, &hastyModel{play: func(reply *hastyReply, _ int) {
			streaming.Add(1)
			defer streaming.Add(-1)
			for reply.say("Words "); ctx.Err() == nil; time.Sleep(200 * time.Millisecond) {
				reply.more("and some more words, ")
				reply.ResponseWriter.(http.Flusher).Flush()
			}
		}})
		for range sessions {
			stream, err := n.Sessions.WatchEvents(ctx, &pb.WatchEventsRequest{SessionId: n.begin().GetSessionId()})
			must(b, err)
			go func() {
				heard := sync.OnceFunc(func() { watching.Add(1) })
				for event, err := stream.Recv(); err == nil; event, err = stream.Recv() {
					if event.GetDelta() != nil {
						heard()
					}
				}
			}()
		}
		eventually(b, "all to stream", func() bool { return watching.Load() == sessions })
		var resident float64
		for range 20 {
			time.Sleep(time.Second)
			resident = max(resident, n.metric("process_resident_memory_bytes", ""))
		}
		equal(b, "replies that still stream", streaming.Load(), sessions)
		goal(b, resident/1e6, 400, "MB-resident")
		b.ReportMetric(float64(n.count("pg_stat_activity WHERE application_name LIKE 'hermesd%'")), "connections")
		stop()
		n.kill()
	}
}

// BenchmarkIdleSessions starts a node seven times on each of two databases, in turn: one with a single session, and one with 100,000 copies of it.
func BenchmarkIdleSessions(b *testing.B) {
	for b.Loop() {
		var (
			nodes                        = []*node{withIdleSessions(b, 0), withIdleSessions(b, 100_000)}
			starts, resident, goroutines [2][]float64
		)
		for range 7 {
			for i, n := range nodes {
				began := time.Now()
				n.start()
				starts[i] = append(starts[i], milliseconds(time.Since(began)))
				time.Sleep(3 * time.Second) // for whatever a node does once it is up
				resident[i] = append(resident[i], n.metric("process_resident_memory_bytes", "")/1e6)
				goroutines[i] = append(goroutines[i], n.metric("go_goroutines", ""))
				n.stop()
			}
		}
		for unit, figures := range map[string][2][]float64{"ms-to-start": starts, "MB": resident, "goroutines": goroutines} {
			b.ReportMetric(quantile(figures[1], 0.5), unit)
			goal(b, quantile(figures[1], 0.5)/quantile(figures[0], 0.5), 1.1, "x-"+unit) // a tenth is noise
		}
	}
}

func withIdleSessions(b *testing.B, copies int) *node {
	n := startHasty(b, &hastyModel{play: reading(0)})
	turn := n.ask(n.session(), "Hello.")
	eventually(b, "the session to rest", func() bool { return n.describe(turn.GetSessionId()).GetNodeId() == "" })
	db := n.stop().sql()
	// Each copy has the session's rows under new ids, and no prompt, of which there would be a gigabyte.
	for _, table := range []string{"sessions", "segments", "turns", "events", "messages"} {
		must(b, second(db.Exec(b.Context(), fmt.Sprintf(`
			INSERT INTO %[1]s OVERRIDING USER VALUE
			SELECT copy.* FROM %[1]s t, generate_series(1, %[2]d) i,
			    jsonb_populate_record(t, jsonb_build_object('id', 'copy' || i, 'session_id', 'copy' || i, 'segment_id', 'copy' || i, 'prompt', '')) copy`,
			table, copies))))
	}
	must(b, second(db.Exec(b.Context(), "VACUUM ANALYZE")))
	must(b, second(db.Exec(b.Context(), "CHECKPOINT")))
	return n
}

// BenchmarkInterrupt times 200 interrupts, from the call until a shell, its pipeline and its background child are all gone.
func BenchmarkInterrupt(b *testing.B) {
	for b.Loop() {
		n := startHasty(b, &hastyModel{play: func(reply *hastyReply, _ int) {
			reply.call(shell("exec 3>held; sleep 600 & sleep 600 | (echo >&3; cat)"))
		}}, allowAll)
		must(b, exec.Command("mkfifo", filepath.Join(n.workspace, "held")).Run())
		times := make([]time.Duration, 200)
		for i := range times {
			turn := n.begin()
			// Every process of the tree holds the pipe open, so it ends when the last of them does.
			held, err := os.Open(filepath.Join(n.workspace, "held"))
			must(b, err)
			must(b, second(held.Read(make([]byte, 1))))
			began := time.Now()
			n.interrupt(turn.GetSessionId())
			_, _ = held.Read(make([]byte, 1))
			times[i] = time.Since(began)
			held.Close()
			n.ends(turn, interrupted)
		}
		b.ReportMetric(milliseconds(quantile(times, 0.5)), "ms-p50")
		goal(b, milliseconds(quantile(times, 0.99)), 200, "ms-p99")
	}
}
