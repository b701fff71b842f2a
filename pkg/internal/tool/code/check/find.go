package check

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"github.com/hermesd/hermesd/pkg/internal/ignore"
	"github.com/hermesd/hermesd/pkg/internal/sandbox"
	"github.com/hermesd/hermesd/pkg/internal/textfile"
	"github.com/hermesd/hermesd/pkg/internal/tool"
)

const maxManifestBytes, maxEntries, maxSubfolders = 1 << 20, 2000, 50

// manifest matches the files that mark a project, also of kinds for which the model has to give the command.
var manifest = regexp.MustCompile(`^(go\.(mod|work)|pyproject\.toml|setup\.(py|cfg)|(pytest|tox)\.ini|conftest\.py|package\.json|tsconfig\.json|` +
	`Cargo\.toml|(GNUm|[Mm])akefile|CMakeLists\.txt|pom\.xml|build\.gradle(\.kts)?|Gemfile|composer\.json|mix\.exs|meson\.build|Package\.swift|` +
	`deno\.jsonc?|build\.zig|.+\.(sln|csproj))$`)

// folder is one in the workspace. Commands can change it, so it is read through root.
type folder struct {
	root *os.Root
	env  tool.Env
	// dir is relative to the workspace.
	dir string
}

func (f folder) in(name string) folder { return folder{f.root, f.env, filepath.Join(f.dir, name)} }

// has reports whether any of the names is there. It follows no last link, since that of a virtual environment leads outside.
func (f folder) has(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		_, err := f.root.Lstat(filepath.Join(f.dir, name))
		return err == nil
	})
}

// above returns the nearest folder, from f up to the workspace, that has one of the names.
func (f folder) above(names ...string) (folder, bool) {
	for ; !f.has(names...); f = f.in("..") {
		if f.dir == "." {
			return f, false
		}
	}
	return f, true
}

func (f folder) read(name string) string {
	file, err := f.root.OpenFile(filepath.Join(f.dir, name), os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return ""
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	data, _ := io.ReadAll(io.LimitReader(file, maxManifestBytes)) // What is unreadable names no command.
	return textfile.Decode(data)
}

// listing reads a folder with one of File's two methods. Within a root, ReadDir costs a system call for each entry.
func listing[T any](f folder, read func(*os.File, int) ([]T, error)) []T {
	file, err := f.root.OpenFile(f.dir, os.O_RDONLY|syscall.O_DIRECTORY, 0)
	if err != nil {
		return nil
	}
	defer file.Close()
	found, _ := read(file, maxEntries)
	return found
}

func (f folder) entries() []fs.DirEntry {
	entries := listing(f, (*os.File).ReadDir)
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries
}

func (f folder) holds(name *regexp.Regexp) bool {
	return slices.ContainsFunc(listing(f, (*os.File).Readdirnames), name.MatchString)
}

func (f folder) holdsTests(name *regexp.Regexp) bool {
	return f.holds(name) || f.in("tests").holds(name) || f.in("test").holds(name)
}

func (f folder) subfolders() (folders []folder) {
	for _, entry := range f.entries() {
		if name := entry.Name(); entry.IsDir() && name[0] != '.' && name != "node_modules" && name != "vendor" && len(folders) < maxSubfolders {
			folders = append(folders, f.in(name))
		}
	}
	return folders
}

// IsProject reports whether a workspace has tests or a build to run.
// It looks into subfolders only in a repository, since any folder of downloads may hold a project.
func IsProject(env tool.Env) bool {
	root, err := os.OpenRoot(env.Workspace)
	if err != nil {
		return false
	}
	defer root.Close()
	top := folder{root, env, "."}
	return top.holds(manifest) || top.holdsTests(pythonTest) || top.holdsTests(scriptTest) ||
		ignore.Repository(env.Workspace) != "" && slices.ContainsFunc(top.subfolders(), func(f folder) bool { return f.holds(manifest) })
}

// find returns the command that tests or builds what is at path, and the folder to run it in.
func find(box *sandbox.Sandbox, env tool.Env, action, path string) (command, dir string, err error) {
	name, err := filepath.Rel(env.Workspace, path)
	if err != nil || !filepath.IsLocal(name) {
		return "", "", errors.New("path is outside the workspace, where no command is looked for: give command")
	}
	root, err := os.OpenRoot(env.Workspace)
	if err != nil {
		return "", "", fmt.Errorf("the workspace cannot be opened, so tell the user: %w", err)
	}
	defer root.Close()
	info, err := root.Stat(name)
	if err != nil {
		return "", "", fmt.Errorf("there is no file or folder %q: give one that exists, or leave path out", name)
	}
	p := project{folder: folder{root, env, name}, box: box, action: action, part: ".", isFile: !info.IsDir()}
	if command, dir = p.nearest(); command == "" {
		command, dir, err = p.onlyChild()
	}
	return command, filepath.Join(env.Workspace, dir), err
}

// nearest prefers a project with a manifest, however far up, to a folder that merely holds tests.
func (p project) nearest() (command, dir string) {
	if p.isFile {
		p = p.parent()
	}
	for ; ; p = p.parent() {
		if own := p.command(); own != "" {
			return own, p.dir
		}
		if loose := p.looseTests(); loose != "" {
			command, dir = loose, p.dir
		}
		if p.dir == "." {
			return command, dir
		}
	}
}

func (p project) parent() project {
	p.part, p.folder = filepath.Join(filepath.Base(p.dir), p.part), p.in("..")
	return p
}

func (p project) onlyChild() (command, dir string, err error) {
	var dirs []string
	for _, child := range p.subfolders() {
		p.folder = child
		if own := p.command(); own != "" {
			command, dirs = own, append(dirs, child.dir)
		}
	}
	switch len(dirs) {
	case 0:
		return "", "", fmt.Errorf("no %s command was found for this project: give command", p.action)
	case 1:
		return command, dirs[0], nil
	}
	return "", "", fmt.Errorf("there are %d projects in subfolders: give one as path, or give command", len(dirs))
}
