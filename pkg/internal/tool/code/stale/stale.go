// Package stale refuses an edit to a file that has changed since the agent last saw it.
package stale

import (
	"context"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/hermesd/hermesd/pkg/internal/tool"
)

const (
	name = "stale_check"
	// maxWholeBytes is the largest file that patch takes. A larger one is known by its size and its first headBytes.
	maxWholeBytes = 32 << 20
	headBytes     = 1 << 20
	bufferBytes   = 64 << 10
)

// Feature returns the check.
func Feature() tool.Feature {
	return tool.Feature{Name: name, Read: afterRead, Before: before, After: after}
}

// before does not ask whether the edit applies: if it does not, the change is the likely reason.
func before(ctx context.Context, env tool.Env, action tool.Action) (string, error) {
	if action.Edit == nil || len(action.Writes) != 1 {
		return "", nil
	}
	path := action.Writes[0]
	var seen string
	if err := env.Memos.Get(ctx, key(path), &seen); err != nil || seen == "" {
		return "", err
	}
	// A file that is gone has nothing to lose.
	if now := fingerprint(env.Workspace, path); now == seen || now == "" {
		return "", nil
	}
	return fmt.Sprintf("Nothing was written: %s has changed since you last read or edited it. Read it again with read_file, then redo the edit.",
		strings.TrimPrefix(path, env.Workspace+"/")), nil
}

func afterRead(ctx context.Context, env tool.Env, action tool.Action) error {
	if action.Tool != "read_file" {
		return nil
	}
	return remember(ctx, env, action.Reads[0])
}

func after(ctx context.Context, env tool.Env, _ tool.Action, result *tool.Result) error {
	if result.Failed() || result.Edit == nil {
		return nil
	}
	return remember(ctx, env, result.Edit.Path)
}

func remember(ctx context.Context, env tool.Env, path string) error {
	now := fingerprint(env.Workspace, path)
	if now == "" {
		return nil
	}
	// A read never waits for the database, and stores nothing twice: what this node has put is in its memory.
	var seen string
	if !env.Memos.First(key(path)) && env.Memos.Get(ctx, key(path), &seen) == nil && seen == now {
		return nil
	}
	return env.Memos.Put(key(path), now)
}

func key(path string) string { return name + " " + path }

// fingerprint returns nothing for what is not a readable file. It guards against accidents, so a checksum will do.
func fingerprint(workspace, path string) string {
	folder := workspace
	rest, inside := strings.CutPrefix(path, workspace+"/")
	if !inside {
		folder, rest = filepath.Split(path)
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return ""
	}
	defer root.Close()
	file, err := root.OpenFile(rest, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return ""
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return ""
	}
	limit := info.Size()
	if limit > maxWholeBytes {
		limit = headBytes
	}
	sum := crc32.NewIEEE()
	if _, err := io.CopyBuffer(sum, io.LimitReader(file, limit), make([]byte, min(limit+1, bufferBytes))); err != nil {
		return ""
	}
	return fmt.Sprintf("%d %x", info.Size(), sum.Sum32())
}
