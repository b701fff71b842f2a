package daemon_test

import (
	"slices"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/postgres/pgtest"
	"github.com/hermesd/hermesd/pkg/internal/provider/scripted"
	"github.com/hermesd/hermesd/pkg/internal/store"
)

// BenchmarkLongTask bills a task of 300 steps, each of which reads 2 KB, with and without caching and compression.
// A billed token is a token weighted by its price at Anthropic's usual rates, with an input token as 1.
func BenchmarkLongTask(b *testing.B) {
	const steps = 300
	bill := func(overrides ...settings) (billed float64, summaries int) {
		// A summary of a realistic length, about 1,000 tokens, in place of the stock one.
		summary := scripted.Summary
		for len(summary) < 4000 {
			summary += "\nThe notes that were read so far are in order, and need no change."
		}
		n := start(b, summarising(scripted.Say(summary), scripted.Plan(reads(0, steps)...)), append(overrides, settings{"agent.max_iterations": 2 * steps})...)
		n.notes(steps)
		n.ask(n.session(), "Read the notes.")
		for _, r := range n.model.Requests() {
			uncached := r.Tokens - r.CacheRead - r.CacheWrite
			billed += float64(uncached) + 0.1*float64(r.CacheRead) + 1.25*float64(r.CacheWrite) + 5*float64(r.OutputTokens)
		}
		return billed, len(withPurpose(n.model.Requests(), "summary"))
	}
	noCaching, noCompression := settings{"prompt_caching.enabled": false}, settings{"provider.context_window": 10_000_000}
	for b.Loop() {
		neither, _ := bill(noCaching, noCompression)
		caching, _ := bill(noCompression)
		compression, _ := bill(noCaching)
		both, summaries := bill()
		b.ReportMetric(neither, "billed-with-neither")
		b.ReportMetric(100*(1-caching/neither), "%less-with-caching")
		b.ReportMetric(100*(1-compression/neither), "%less-with-compression")
		b.ReportMetric(100*(1-both/neither), "%less-with-both")
		b.ReportMetric(float64(summaries), "summaries")
		if both > 0.15*neither {
			b.Errorf("caching and compression bill %.0f tokens against %.0f, which is not 85%% less", both, neither)
		}
	}
}

// BenchmarkDueJobs times one node from the second in which 10,000 jobs fall due until each has a committed run.
// It runs their sessions meanwhile, and fsync is on.
func BenchmarkDueJobs(b *testing.B) {
	const jobs = 10_000
	for b.Loop() {
		n, db := withJobs(b, jobs)
		var due time.Time
		must(b, db.QueryRow(n.ctx(), "SELECT date_trunc('second', now()) + interval '3 s'").Scan(&due))
		must(b, second(db.Exec(n.ctx(), `UPDATE jobs SET due_at = $1,
			state = state || jsonb_build_object('anchor', $1::timestamptz - interval '24 h', 'next', $1::timestamptz)`, due)))
		for claimed := 0; claimed < jobs; time.Sleep(100 * time.Millisecond) {
			must(b, db.QueryRow(n.ctx(), "SELECT count(*) FROM runs").Scan(&claimed))
		}
		goal(b, time.Since(due).Seconds(), 10, "s-to-claim-all")
		n.kill()
	}
}

// BenchmarkIdleScheduler times the one statement that an idle scheduler repeats, with 10,000 jobs against one.
func BenchmarkIdleScheduler(b *testing.B) {
	look := func(jobs int) time.Duration {
		n, _ := withJobs(b, jobs)
		db, err := store.Open(n.ctx(), n.stop().database, "bench")
		must(b, err)
		defer db.Close()
		times := make([]time.Duration, 2000)
		for i := range times {
			began := time.Now()
			must(b, second(db.NextDue(b.Context(), "default")))
			times[i] = time.Since(began)
		}
		slices.Sort(times)
		return times[len(times)/2]
	}
	for b.Loop() {
		one, many := look(1), look(10_000)
		b.ReportMetric(float64(many.Microseconds()), "µs-a-look")
		b.ReportMetric(float64(many)/float64(one), "x-one-job")
	}
}

func withJobs(b *testing.B, jobs int) (*node, *pgx.Conn) {
	w := newWorld(b, scripted.Plan())
	w.database = pgtest.Start(b).URL()
	n := w.node().start()
	for range jobs {
		n.newJob(&pb.Job{})
	}
	return n, w.sql()
}
