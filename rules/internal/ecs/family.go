// Package ecs holds the rules about how ECS services deploy.
package ecs

import (
	"embed"

	"github.com/deploylint/deploylint/internal/model/rollout"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/edit"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/rules/internal/check"
)

//go:embed *.md
var pages embed.FS

// Family holds the package's rules.
var Family = check.Family{Name: "ecs", Title: "ECS services", Pages: pages, Types: []string{stack.ServiceType, stack.DeploymentGroupType}}

// putDeployment returns the edit that writes a value under a service's DeploymentConfiguration.
func putDeployment(s rollout.Service, value *tree.Node, path ...string) []edit.Edit {
	return check.Put(s.Node, value, append([]string{"Properties", "DeploymentConfiguration"}, path...)...)
}

// shiftsTraffic reports whether a strategy is one of those that run two revisions side by side.
func shiftsTraffic(strategy string) bool {
	return strategy == "BLUE_GREEN" || strategy == "LINEAR" || strategy == "CANARY"
}
