MODULE  := github.com/hermesd/hermesd
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null)
GO       = CGO_ENABLED=0 go
BUILD    = $(GO) build -ldflags '-X $(MODULE)/pkg/internal/version.version=$(VERSION)'

# The project that `make run` opens.
DIR    ?= .
PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
# The race detector needs a C compiler, and the tests do not.
RACE   ?= $(if $(shell command -v cc),-race)
FAULTS ?= 1000
SEED   ?= 1

# The vendors' SDKs and SQLite are most of the code to compile, and the tests do not need them optimised.
QUICKLY := -gcflags=all=-dwarf=false $(foreach large,github.com/openai github.com/anthropics modernc.org,'-gcflags=$(large)/...=-dwarf=false -N -l')
# Left to itself, the race detector has each program linger for a second as it ends.
TESTENV := GORACE=atexit_sleep_ms=0 CGO_ENABLED=$(if $(RACE),1,0) GOFLAGS="$(GOFLAGS) $(if $(RACE),$(RACE) $(QUICKLY))"

# Property tests are seeded, so that a run can be repeated. RAPID_SEED=0 picks a new seed.
export RAPID_SEED ?= 1

.PHONY: build run demo install test test-clients lint generate generate-clients tla chaos bench soak verify test-live clean

build:
	@test -x bin/hermesd || echo "The first build takes a few minutes."
	$(BUILD) -o bin/ ./cmd/...

bin/hermes-demo: build
	$(BUILD) -o $@ ./pkg/internal/demo

run: bin/hermes-demo
	@bin/hermesctl daemon start
	@bin/hermes-demo --unless-configured "$(patsubst ~/%,$(HOME)/%,$(DIR))"

demo: bin/hermes-demo
	@bin/hermes-demo

install: build
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install bin/hermesd bin/hermesctl "$(DESTDIR)$(PREFIX)/bin"

test:
	$(TESTENV) go test -vet=off -parallel 4 -timeout 20m $(TESTFLAGS) ./...

CLIENTS := api/clients/python api/clients/typescript pkg/internal/dashboard/web

# These need Python, Node and Chromium. Each is linted, type-checked, held to its generated files and run against a daemon.
test-clients: bin/tools/buf
	for client in $(CLIENTS); do $(TESTENV) $(MAKE) -C $$client check GO=go || exit; done

# golangci-lint runs go vet's checks too. With the flags of the tests, the two share what they compile.
lint: bin/tools/buf bin/tools/protoc-gen-go bin/tools/golangci-lint
	$(TESTENV) bin/tools/golangci-lint run ./...
	bin/tools/buf lint
	bin/tools/buf format --diff --exit-code
	$(MAKE) -sC deploy breaking
	rm -rf bin/_generated && bin/tools/buf generate --output bin/_generated
	diff -r bin/_generated/pkg/api pkg/api && diff bin/_generated/api/hermes.swagger.json api/hermes.swagger.json

generate: bin/tools/buf bin/tools/protoc-gen-go
	bin/tools/buf format --write
	rm -rf pkg/api && bin/tools/buf generate

generate-clients: bin/tools/buf
	$(MAKE) -C api/clients/python generate
	$(MAKE) -C api/clients/typescript generate
	$(MAKE) -C pkg/internal/dashboard/web build

# Generators and linters are pinned in modules of their own, which keeps them out of the product's go.mod.
pinned = cd $(<D) && GOBIN="$(CURDIR)/bin/tools" $(GO) install $(1) && touch "$(CURDIR)/$@"

bin/tools/buf: tools/buf/go.sum
	$(call pinned,github.com/bufbuild/buf/cmd/buf)

bin/tools/protoc-gen-go: tools/buf/go.sum
	$(call pinned,$$(go list tool | grep protoc-gen))

bin/tools/golangci-lint: tools/lint/go.sum
	$(call pinned,tool)

# traced runs the tests named in $(1), and leaves each session's log in bin/traces.
traced = rm -rf bin/traces && mkdir -p bin/traces && \
	HERMES_TRACE_DIR="$(CURDIR)/bin/traces" $(GO) test -count 1 -timeout 60m $(1)

# TRACES names a folder of logs that the tests have already written, which saves running them again.
tla:
	$(if $(TRACES),,$(call traced,./pkg/daemon ./pkg/internal/loop))
	$(GO) run ./specs/tla/check -traces "$(or $(TRACES),bin/traces)"

chaos: export HERMES_CHAOS_FAULTS = $(FAULTS)
chaos: export HERMES_CHAOS_SEED = $(SEED)
chaos:
	$(call traced,./pkg/daemon -run '^TestChaos$$' -v)
	$(GO) run ./specs/tla/check -only traces -traces bin/traces

# BENCH is a pattern of the whole-daemon benchmarks to run. The peers that they compare with are installed first; Crush only where micromamba is.
BENCH ?= .
bench: build bin/_pi bin/_hermes-agent bin/_crush
	PATH="$(CURDIR)/bin:$$PATH:$(CURDIR)/bin/_pi/node_modules/.bin:$(CURDIR)/bin/_crush/bin:$(CURDIR)/bin/_hermes-agent/bin" \
		$(GO) test -timeout 90m -run '^$$' -bench '$(BENCH)' -benchtime 1x ./pkg/daemon

soak:
	HERMES_SOAK=1 $(GO) test -timeout 30m -run '^$$' -bench Soak -benchtime 1x ./pkg/daemon

bin/_pi:
	npm install --prefix $@ --no-audit --no-fund @mariozechner/pi-coding-agent@0.73.1

bin/_crush:
	-micromamba create -qy -p "$(CURDIR)/$@" -c conda-forge crush=0.46.1

# Slow checks against outside programs. The mail servers are Debian's dovecot-imapd and exim4-daemon-light.
verify: bin/tools/buf bin/tools/grpcurl bin/tools/gopls bin/_npm bin/_venv bin/_hermes-agent
	$(MAKE) -C deploy tools
	HERMES_VERIFY=1 PATH="$(CURDIR)/bin/tools:$(CURDIR)/bin/_npm/node_modules/.bin:$(CURDIR)/bin/_deploy/bin:$(CURDIR)/bin/_venv/bin:$$PATH" \
		$(GO) test -count 1 -timeout 45m -run '^TestVerify' -v $$(git grep -l '^func TestVerify' | xargs -n 1 dirname | sort -u | sed 's|^|./|')
	$(MAKE) -C pkg/internal/dashboard/web test SKIP=
	$(MAKE) -C deploy cross vulncheck

venv = python3 -m venv $@ && $@/bin/pip install --quiet --disable-pip-version-check -r $< && touch $@

bin/_venv: tools/verify/requirements.txt
	$(venv)

bin/_hermes-agent: tools/verify/hermes-agent.txt
	$(venv)

bin/tools/grpcurl: tools/verify/go.sum
	$(call pinned,tool)

bin/tools/gopls:
	GOBIN="$(CURDIR)/bin/tools" $(GO) install golang.org/x/tools/gopls@v0.20.0

# The underscore keeps Go from looking for packages in it.
bin/_npm: tools/verify/package.json
	mkdir -p $@ && cp $< $@ && npm install --prefix $@ --no-audit --no-fund && touch $@

test-live:
	@test -n "$$HERMES_LIVE_BASE_URL" || { echo "Set HERMES_LIVE_BASE_URL and HERMES_LIVE_MODEL: see docs/configuration/local-models.md."; exit 2; }
	$(GO) test ./pkg/daemon -count 1 -timeout 3h -run '^TestLive' -v

clean:
	rm -rf bin
