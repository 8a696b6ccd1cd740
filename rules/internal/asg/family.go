// Package asg holds the rules about how Auto Scaling groups deploy.
package asg

import (
	"embed"

	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/rules/internal/check"
)

//go:embed *.md
var pages embed.FS

// Family holds the package's rules.
var Family = check.Family{Name: "asg", Title: "Auto Scaling groups", Pages: pages, Types: []string{stack.AutoScalingGroupType}}
