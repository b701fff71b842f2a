package daemon_test

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/hermesd/hermesd/pkg/internal/postgres/pgtest"
	"github.com/hermesd/hermesd/pkg/internal/provider"
	"github.com/hermesd/hermesd/pkg/internal/provider/scripted"
)

const (
	chaosLease  = time.Second
	chaosWindow = 12_000
	chaosUsers  = 6
	// From this many faults on, a run must have met the rare cases too.
	chaosLongRun = 500
)

// chaos is two nodes, their database, and all that their clients were told. docs/specs.md describes it.
type chaos struct {
	*world
	seed     uint64
	postgres *pgtest.Server
	nodes    []*node
	links    []*chaosLink // one to each node
	steps    atomic.Int64 // the requests that the model has had

	// clients are the goroutines that last until the run's context ends.
	clients sync.WaitGroup

	mu       sync.Mutex
	dice     *rand.Rand
	sessions []*chaosSession
	current  []*chaosSession // the newest of each user
	counts   map[string]int
}

func TestChaos(t *testing.T) {
	faults := int(chaosSetting(t, "HERMES_CHAOS_FAULTS", uint64(len(chaosDeck()))))
	c := newChaos(t, chaosSetting(t, "HERMES_CHAOS_SEED", 1))
	began := time.Now()
	defer func() {
		t.Logf("%d faults with seed %d in %s\n%s", faults, c.seed, time.Since(began).Round(time.Second), c.report())
	}()
	ctx, cancel := context.WithCancel(context.Background())
	defer c.clients.Wait()
	defer cancel()
	defer func() {
		if t.Failed() {
			c.keepEvidence()
		}
	}()

	jobs := c.startJobs(ctx)
	var (
		enough  atomic.Bool
		working atomic.Int32
	)
	for user := range chaosUsers {
		working.Add(1)
		c.clients.Go(func() {
			defer working.Add(-1)
			for !enough.Load() && ctx.Err() == nil {
				c.converse(ctx, user, &enough)
			}
		})
	}
	if c.injectFaults(ctx, faults); t.Failed() {
		return
	}
	for _, n := range c.nodes {
		n.connect()
	}
	for _, work := range []string{
		"turns completed", "messages that steered", "approvals allowed", "background processes", "compressions", "deltas",
		"sub-agents",
	} {
		eventually(t, "some "+work, func() bool { return c.counted(work) > 0 || t.Failed() })
	}
	enough.Store(true)
	eventually(t, "every turn to end", func() bool { return working.Load() == 0 })

	c.endJobs(jobs)
	if faults >= chaosLongRun {
		c.checkDeliveries(jobs)
	}
	c.checkNothingIsLeft()
	c.checkJobs(jobs)
	c.checkSessions()
	c.checkNodes()
	c.checkFaultsTold(faults)
}

func chaosSetting(t *testing.T, name string, usual uint64) uint64 {
	text := strings.TrimSpace(os.Getenv(name))
	if text == "" {
		return usual
	}
	value, err := strconv.ParseUint(text, 10, 63)
	if err != nil {
		t.Fatalf("%s is %q: give a whole number", name, text)
	}
	return value
}

func newChaos(t *testing.T, seed uint64) *chaos {
	c := &chaos{seed: seed, postgres: pgtest.Start(t), dice: rand.New(rand.NewPCG(seed, 1)), counts: map[string]int{}}
	c.current = make([]*chaosSession, chaosUsers)
	c.world = newWorldWith(t, c.play, scripted.Options{Window: chaosWindow})
	c.database = c.postgres.URL()
	c.write("notes", strings.Repeat("A line of notes, long enough to fill a small window.\n", 500))
	must(t, syscall.Mkfifo(filepath.Join(c.workspace, "leash"), 0o600))

	config := settings{
		"server.lease": chaosLease.String(), "server.drain_timeout": "500ms", "approvals.timeout": "5s", "agent.max_iterations": 8,
		"delegation.max_depth": 2, "delegation.max_parallel": 2, "delegation.max_iterations": 3,
		// This model's signatures cover all that came before the thinking, so the provider notices any rewritten history.
		"provider.model": "claude-opus-5-5", "provider.context_window": chaosWindow, "provider.max_tokens": 1024,
	}
	for _, mode := range []string{provider.ModeChat, provider.ModeResponses} {
		for key, value := range (settings{
			"mode": mode, "base_url": c.model.URL, "api_key": "key-one", "model": "scripted", "context_window": chaosWindow, "max_tokens": 1024,
		}) {
			config["models."+mode+"."+key] = value
		}
	}
	c.nodes = []*node{c.node(config).launch(), c.node(config).launch()}
	for _, n := range c.nodes {
		c.links = append(c.links, newChaosLink(n.connect()))
	}
	return c
}

// roll returns a number below n. The faults have dice of their own, so the load's timing cannot change them.
func (c *chaos) roll(n int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.dice.IntN(n)
}

// dawdle waits for up to the given time.
func (c *chaos) dawdle(ctx context.Context, most time.Duration) {
	select {
	case <-time.After(time.Duration(c.roll(int(most.Milliseconds()))) * time.Millisecond):
	case <-ctx.Done():
	}
}

func (c *chaos) count(what string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.counts[what]++
}

func (c *chaos) counted(what string) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.counts[what]
}

func (c *chaos) report() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	var lines strings.Builder
	for _, what := range slices.Sorted(maps.Keys(c.counts)) {
		fmt.Fprintf(&lines, "%8d %s\n", c.counts[what], what)
	}
	return lines.String()
}

// checkFaultsTold fails a run in which the faults hit nothing, since it would have passed whatever the daemon did.
func (c *chaos) checkFaultsTold(faults int) {
	var needed []string
	if faults >= len(chaosDeck()) {
		needed = append(needed, "takeovers from a lost node", "side effects", "runs started")
	}
	if faults >= chaosLongRun {
		needed = append(needed, "takeovers from a stopping node", "calls unknown", "reads run again", "background processes lost",
			"turns interrupted", "turns withdrawn", "pauses", "approvals expired", "approvals denied", "provider failures",
			"runs skipped", "results delivered", "sub-agents interrupted", "sub-agents of sub-agents", "takeovers of a sub-agent", "questions")
	}
	for _, what := range needed {
		if c.counted(what) == 0 {
			c.t.Errorf("the run proves too little: it had no %s", what)
		}
	}
}
