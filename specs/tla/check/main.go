// Command check runs TLC over the specifications: the bounded models, their broken variants,
// and event logs from real sessions. docs/specs.md describes it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
)

func main() {
	traces := flag.String("traces", "", "a `folder` of event logs, NAME.jsonl, to check against AgentLoop")
	only := flag.String("only", "", "run one `part`: models, broken or traces")
	flag.Parse()
	if flag.NArg() > 0 || !slices.Contains([]string{"", "models", "broken", "traces"}, *only) || *only == "traces" && *traces == "" {
		fmt.Fprintln(os.Stderr, "usage: check [-traces FOLDER] [-only models|broken|traces]; -only traces needs -traces")
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, *only, *traces)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "FAIL", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, only, traces string) error {
	wanted := func(part string) bool { return only == "" || only == part }
	checker, err := findTLC(ctx)
	if err != nil {
		return fmt.Errorf("nothing was checked: %w", err)
	}
	var jobs []job
	if wanted("models") {
		jobs = append(jobs, checkModels(ctx, checker)...)
	}
	if wanted("broken") {
		jobs = append(jobs, checkVariants(ctx, checker)...)
	}
	if wanted("traces") && traces == "" {
		fmt.Println("skip traces: none were given with -traces")
	} else if wanted("traces") {
		jobs = slices.Insert(jobs, 0, func() error { return checkTraces(ctx, checker, traces) }) // it is the longest
	}
	if err = runAll(jobs); ctx.Err() != nil {
		return errors.New("interrupted")
	}
	return err
}
