package rules

import (
	"context"
	"errors"

	"github.com/deploylint/deploylint/loader"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

// Families lets the tests see how the rules are grouped.
var Families = families

// Subjects returns what each finding of a rule is About, which no report shows.
func Subjects(file *loader.File, options Options, rule string) (subjects []string) {
	run, _ := start(file, options)
	if err := errors.Join(judge(context.Background(), run)...); err != nil {
		panic(err)
	}
	run.Merge(func(site check.Site) bool {
		if site.Rule == rule || site.Rule == "property-value" { // the id that some rows were released under
			subjects = append(subjects, site.About)
		}
		return false
	})
	return subjects
}

// CheckByEveryRule is Check without regard to the Types of the rules.
func CheckByEveryRule(ctx context.Context, file *loader.File, options Options) ([]report.Finding, error) {
	run, err := start(file, options)
	if err != nil {
		return nil, err
	}
	all := schedulesOf(families)
	for _, stage := range all {
		for i := range stage.always {
			stage.always[i] = true
		}
	}
	err = errors.Join(judgeBy(ctx, run, all)...)
	return finish(run), err
}
