// Package alarm holds the rules about the alarms that guard a rollout of any kind.
package alarm

import (
	"embed"

	"github.com/deploylint/deploylint/internal/model/rollout"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/rules/internal/check"
)

//go:embed *.md
var pages embed.FS

// Family holds the package's rules.
var Family = check.Family{Name: "alarm", Title: "Alarms that guard a rollout", Pages: pages, Types: append(rollout.GuardedTypes(), stack.AlarmType)}
