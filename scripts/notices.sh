#!/usr/bin/env bash
# Prints the licences and notices of Go and of each module, fonts included, that ozet is built from
# for $GOOS and $GOARCH. It fails if a module has none.
set -euo pipefail
cd "$(dirname "$0")/.."

# notices NAME FOLDER prints those anywhere in the folder, since a font or a copied package has its own.
# That of the Go fonts is a README.
notices() {
	local files
	files=$(cd "$2" && find . "${@:3}" -type f ! -name '*.go' ! -path '*/testdata/*' |
		grep -iE 'licen[cs]e|/(copying|copyright|notice|patents|ofl)[^/]*$|/ttfs/README$' | LC_ALL=C sort) ||
		{ echo "$1 has no licence file in $2" >&2; exit 1; }
	while read -r file; do
		printf '\n======== %s: %s\n\n' "$1" "${file#./}"
		cat "$2/$file"
	done <<<"$files"
}

echo "ozet includes the following software and fonts. Its models' sources and terms are in docs/."
notices "Go $(go env GOVERSION)" "$(go env GOROOT)" -maxdepth 1
go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/ozet | LC_ALL=C sort -u |
	while read -r path version dir; do notices "$path $version" "$dir"; done
