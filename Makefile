PREFIX ?= $(HOME)/.local
OZET_DATA ?= $(wildcard ../shared/data)
export OZET_DATA
OZET_PYTHON ?= python3
export CGO_ENABLED = 0

BUILD = go build -trimpath -ldflags "-s -w"
SHIPPED = $(notdir $(wildcard results/shipped/*))
PLATFORMS = linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64

.PHONY: build demo test lint lint-page lint-python test-models test-slurm bench reproduce models summarizer-models language-models install dist clean

build:
	$(BUILD) -o bin/ozet ./cmd/ozet

demo: build
	bin/ozet run demo

test:
	go test ./...

lint:
	@test -z "$$(gofmt -l .)" || { echo "not formatted:"; gofmt -l .; exit 1; }
	go vet ./...
	go tool staticcheck ./...

lint-page:
	cd reports/page && npx --yes @biomejs/biome@2.6.12 check --error-on-warnings .

# It needs the packages of requirements-test.txt.
lint-python:
	$(OZET_PYTHON) -m ruff check --no-cache .
	$(OZET_PYTHON) -m mypy --strict --follow-imports=skip --ignore-missing-imports --cache-dir=/dev/null $$(git ls-files '*.py' ':!*/testdata/*')

# It needs bert-score, and downloads multilingual BERT and a small T5 (1 GB).
test-models:
	OZET_REQUIRE_DATA=1 go test -tags models -timeout 30m -v ./metrics/bertscore

test-slurm: build
	scripts/test-slurm.sh bin/ozet

bench: build
	go run ./bench

# Runs the shipped experiments, and keeps each report with its figures in results/shipped.
reproduce: build
	set -e; for name in $(SHIPPED); do \
		bin/ozet run $$name >/dev/null; \
		rm -rf results/shipped/$$name; mkdir -p results/shipped/$$name; \
		cp results/$$name/report.md results/$$name/*.png results/shipped/$$name; \
	done

models: language-models
	$(MAKE) summarizer-models

# Each pretrained.toml fits the model that its method embeds.
summarizer-models: build
	set -e; for spec in $(wildcard methods/*/pretrained*.toml); do \
		rm -rf results/pretrained; bin/ozet run $$spec --out results/pretrained >/dev/null; \
		cp results/pretrained/models/*.json $${spec%.toml}.json; \
	done
	$(MAKE) build

# The parser learns from the analyser's output, so each step needs a build with the one before.
language-models: build
	bin/ozet train morphology --out turkish/morph/weights.bin
	$(MAKE) build
	bin/ozet train parser --out turkish/parser/weights.bin
	$(MAKE) build

install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 bin/ozet "$(DESTDIR)$(PREFIX)/bin/ozet"

dist: build
	rm -rf dist
	set -e; version=$$(bin/ozet --version | cut -d ' ' -f 3); for platform in $(PLATFORMS); do \
		name=ozet-$$version-$$platform; mkdir -p dist/$$name; cp -R README.md $(wildcard CHANGELOG.md) docs dist/$$name; \
		export GOOS=$${platform%-*} GOARCH=$${platform#*-}; \
		$(BUILD) -o dist/$$name/ ./cmd/ozet; scripts/notices.sh >dist/$$name/NOTICES.txt; \
		case $$platform in \
		windows-*) (cd dist && zip -qr $$name.zip $$name) ;; \
		*) tar -C dist -czf dist/$$name.tar.gz $$name ;; \
		esac; rm -r dist/$$name; \
	done

clean:
	rm -rf bin dist
