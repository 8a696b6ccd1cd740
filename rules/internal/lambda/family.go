// Package lambda holds the rules about gradual Lambda deployments: their groups and roles, their hooks, and
// the aliases and versions that they move.
package lambda

import (
	"embed"

	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/rules/internal/check"
)

//go:embed *.md
var pages embed.FS

// Family holds the package's rules.
var Family = check.Family{Name: "lambda", Title: "Lambda deployments and hooks", Pages: pages, Types: []string{
	stack.AliasType, stack.VersionType, stack.StateMachineAliasType, stack.DeploymentGroupType, stack.DeploymentConfigType,
}}
