package lambda

import (
	"slices"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{
	ID: "provisioned-concurrency-invalid", Severity: report.Error, Check: checkProvisionedConcurrencyInvalid,
})

func checkProvisionedConcurrencyInvalid(p *check.Pass) {
	isProvisioned := func(r *stack.Resource) bool { return r.PropertiesNode().Get("ProvisionedConcurrencyConfig") != nil }
	if !slices.ContainsFunc(p.OfType(stack.VersionType, stack.AliasType), isProvisioned) {
		return
	}
	index := indexByFunction(p, stack.VersionType, stack.AliasType)
	for function := range p.Each(stack.FunctionType) {
		holders := slices.DeleteFunc(slices.Clone(index[function]), func(r *stack.Resource) bool { return !isProvisioned(r) })
		checkReserved(p, function, holders)
		checkSnapStart(p, function, holders)
		for i := range holders {
			checkProvisionedVersion(p, holders[i], holders[:i])
		}
	}
}

// provisioned returns the setting of an alias or version that exists, and its amount if that is known.
func provisioned(holder *stack.Resource) (eval.Value, int) {
	if holder.Exists() != eval.Yes {
		return eval.Absent(), 0
	}
	setting := holder.Get("ProvisionedConcurrencyConfig", "ProvisionedConcurrentExecutions")
	amount, _ := setting.Int()
	return setting, max(0, amount)
}

func checkSnapStart(p *check.Pass, function *stack.Resource, holders []*stack.Resource) {
	for holder := range stack.Existing(holders) {
		snapStart := function.Get("SnapStart", "ApplyOn")
		if snapStart.Is("PublishedVersions") != eval.Yes {
			continue
		}
		if at, _ := provisioned(holder); at.Present() {
			p.Report(at.Use(), "function %s has SnapStart, with which Lambda does not support provisioned concurrency", function.ID).
				Help("keep one of the two").
				Note(snapStart, "SnapStart is on")
		}
	}
}

func checkReserved(p *check.Pass, function *stack.Resource, holders []*stack.Resource) {
	for setting := range function.Get().All("ReservedConcurrentExecutions") {
		reserved, known := setting.Int()
		if !known || reserved < 0 {
			continue
		}
		total := 0
		for _, holder := range holders {
			at, amount := provisioned(holder)
			total += amount
			if total > reserved {
				p.Report(at, "function %s provisions a concurrency of %d but reserves only %d, so Lambda rejects the setting",
					function.ID, total, reserved).
					Help("raise ReservedConcurrentExecutions to at least %d, or provision less", total).
					Note(setting, "the reservation")
				break
			}
		}
	}
}

// checkProvisionedVersion judges the version that an alias provisions, against the earlier holders.
func checkProvisionedVersion(p *check.Pass, holder *stack.Resource, earlier []*stack.Resource) {
	for range holder.Scenarios() {
		at, _ := provisioned(holder)
		if !at.Present() || !holder.Is(stack.AliasType) {
			continue
		}
		version := holder.Get("FunctionVersion")
		if version.Is("$LATEST") == eval.Yes {
			p.Report(at.Use(), "alias %s points to $LATEST, on which Lambda rejects provisioned concurrency", holder.ID).
				Help("publish an AWS::Lambda::Version, and point the alias at it").
				Note(version, "the alias's version")
			continue
		}
		for other := range stack.Existing(earlier) {
			theirs := other.Att("Version")
			if other.Is(stack.AliasType) {
				theirs = other.Get("FunctionVersion").Symbolic()
			}
			if eval.Compare(version.Symbolic(), theirs) != eval.Yes {
				continue
			}
			if first, _ := provisioned(other); first.Present() {
				p.Report(at.Use(), "%s and %s both provision concurrency for one version, so Lambda rejects the second",
					other.Source.ID, holder.Source.ID).
					Help("keep it on one of them").
					Note(first.Use(), "the other setting")
			}
		}
	}
}
