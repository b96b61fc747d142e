VERSION ?= $(shell git describe --tags --always 2>/dev/null || echo development)
GOLANGCI_LINT ?= golangci-lint

LDFLAGS = -s -w -X phenoweave/tools/cli.version=$(VERSION)
COMMAND = bin/phenoweave
PACKAGES = web/node_modules/.package-lock.json
WASM = GOOS=js GOARCH=wasm
# Go's WebAssembly runner has room for only a small environment.
WASM_RUNNER = env -i 'PATH=$(dir $(shell node -p process.execPath)):/usr/bin:/bin' '$(shell go env GOROOT)/lib/wasm/go_js_wasm_exec'

.PHONY: build assets serve site pages dist install test test-go test-wasm test-browser lint bench accuracy sources bundle current evaluation-bundle split-bundle fit types clean

build: assets
	CGO_ENABLED=0 go build -trimpath -ldflags '$(LDFLAGS)' -o $(COMMAND) ./tools/phenoweave

$(PACKAGES): web/package.json web/package-lock.json
	cd web && npm ci --ignore-scripts

# The page and the engine, which the command embeds.
assets: $(PACKAGES) types
	node web/build/main.js tools/site/assets

serve: build
	$(COMMAND) serve $(SERVE_FLAGS)

site: build
	$(COMMAND) site --out dist/site

pages: site
	$(COMMAND) site --single dist/phenoweave.html --small dist/phenoweave-small.html

dist: pages
	go run ./tools/release -version '$(VERSION)' -ldflags '$(LDFLAGS)' dist

# Installs into GOBIN, or into PREFIX/bin when PREFIX is given.
BINDIR = $(if $(PREFIX),$(PREFIX)/bin,$(or $(shell go env GOBIN),$(shell go env GOPATH)/bin))
install: build
	mkdir -p '$(BINDIR)'
	install $(COMMAND) '$(BINDIR)/phenoweave'

test: test-go test-wasm test-browser

test-go:
	go test ./...

test-wasm:
	$(WASM) go test -exec "$(WASM_RUNNER)" ./core/... ./bundle

test-browser: pages
	node web/test/run.js

lint: $(PACKAGES) types
	$(GOLANGCI_LINT) run
	$(WASM) $(GOLANGCI_LINT) run ./wasm/...
	cd web && npm run --silent lint

bench: site
	go run ./tools/bench $(BENCH_FLAGS)

accuracy: split-bundle evaluation-bundle build
	go run ./tools/phenoweave build --sources sources/evaluation --hpo sources --out .cache/second-split
	$(BUILD_SPLIT),mouse --out .cache/split-without-mouse
	go run ./tools/accuracy $(ACCURACY_FLAGS) '$(DATA)'
	go run ./tools/exomes evaluate '$(DATA)'

sources:
	tools/snapshot/export.sh sources .cache/packages

bundle:
	go run ./tools/phenoweave build --sources sources --out bundle/human/data

# A host's monthly job: see docs/data.md.
CURRENT ?= .cache/current
current:
	go run ./tools/current -out '$(CURRENT)'

# The older genes, GO, papers and links. HPO of 2025-01-16 cites none of the papers that the evaluation's patients come from.
evaluation-bundle:
	go run ./tools/phenoweave build --sources sources/evaluation --out .cache/evaluation

# What was known in November 2016, without the sources that have no release as old.
BUILD_SPLIT = go run ./tools/phenoweave build --sources sources/evaluation --catalogues OMIM --last-pubmed 27899999 \
	--go '$(DATA)/time-split/go-2014.obo.gz' --annotations '$(DATA)/time-split/gene2go-2014.gz' --links '$(DATA)/time-split/links-2016.tsv' \
	--interactome '$(DATA)/ppi/interactome-2016.tsv' --without string,reactome,clinvar

split-bundle:
	$(if $(DATA),,$(error name the folder of evaluation data with DATA=FOLDER: see docs/accuracy.md))
	$(BUILD_SPLIT) --out .cache/split

fit: split-bundle evaluation-bundle
	go run ./tools/fit '$(DATA)'
	go run ./tools/fitloci '$(DATA)/gwas/gold-loci.tsv'
	go run ./tools/exomes fit '$(DATA)'

# The page's types are written from the engine's, so that the two cannot differ.
types:
	go run ./tools/apitypes web/src/engine

clean:
	rm -rf bin dist tools/site/assets/*
