# Try it without publishing: goreleaser release --snapshot --clean
version: 2
project_name: deploylint

builds:
  - main: ./cmd/deploylint
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    # The version is in cmd/deploylint/version.go, because go install and pre-commit pass no flags.
    ldflags: [-s -w]
    # Inlining is left to the code that every template runs through, which saves a megabyte.
    # The last pattern that fits a package decides. .ci/build reads this list.
    gcflags:
      - github.com/...=-l
      - github.com/deploylint/deploylint/internal/text/...=-l=0
      - github.com/deploylint/deploylint/internal/text/edit=-l
      - github.com/deploylint/deploylint/internal/files/paths=-l=0
      - github.com/deploylint/deploylint/internal/model/eval=-l=0
      - github.com/deploylint/deploylint/internal/model/iam...=-l=0
      - github.com/deploylint/deploylint/internal/model/links=-l=0
      - github.com/deploylint/deploylint/internal/model/spec=-l=0
      - github.com/deploylint/deploylint/internal/model/stack=-l=0
      - github.com/deploylint/deploylint/rules=-l=0
      - github.com/deploylint/deploylint/rules/internal/check=-l=0
      - github.com/deploylint/deploylint/rules/internal/constraint=-l=0
      - github.com/deploylint/deploylint/rules/internal/schema=-l=0
      - github.com/deploylint/deploylint/rules/internal/service/general=-l=0
      - github.com/deploylint/deploylint/rules/internal/service/identity=-l=0
      - github.com/deploylint/deploylint/rules/internal/template=-l=0
      - github.com/deploylint/deploylint/rules/internal/wiring=-l=0
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, NOTICE, README*, docs/**/*.md, docs/*.md, internal/model/*/data/NOTICE, schemas/*.json]

checksum:
  name_template: checksums.txt
