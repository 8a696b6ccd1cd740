package lambda

import (
	"slices"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/rollout"
	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/edit"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{ID: "alias-missing", Severity: report.Error, Types: []string{sam.FunctionType, sam.StateMachineType}, Check: checkAliasMissing})

// checkAliasMissing asks for no resource's Condition, because SAM validates them all.
func checkAliasMissing(p *check.Pass) {
	checkFunctionAliases(p)
	for machine := range eval.Apart(p.Env, written(p, sam.StateMachineType)...) {
		switch {
		case !lacksAlias(p, machine, "StateMachine"):
		case hasSettings(p, machine, sam.PreferenceKey):
			reportAliasMissing(p, machine, "state machine", sam.PreferenceKey)
		case machine.Get("UseAliasAsEventTarget").Bool(false) == eval.Yes:
			reportAliasMissing(p, machine, "state machine", "UseAliasAsEventTarget")
		}
	}
}

// checkFunctionAliases blames Globals for an inherited setting only if no function has an alias. Otherwise
// the function that differs is at fault.
func checkFunctionAliases(p *check.Pass) {
	functions := written(p, sam.FunctionType)
	unpublished := slices.DeleteFunc(slices.Clone(functions), func(r *stack.Resource) bool {
		return !p.Env.Possibly(func() bool { return lacksAlias(p, r, "Function") })
	})
	hooks := rollout.HookFunctions(p.Stack)
	for function := range eval.Apart(p.Env, unpublished...) {
		setting := settingThatNeedsAlias(p, function)
		switch key := function.PropertiesNode().Entry(setting).Key; {
		case setting == "":
		case function.PropertiesNode().Get(sam.AliasKey).IsCall():
			p.Report(function.Get(sam.AliasKey),
				"function %s has %s but this leaves it no alias, so SAM rejects the template", function.ID, setting).
				Help("keep the alias in every case, or switch %s off under the same condition", setting)
		case inGlobals(key) && len(unpublished) == len(functions):
			p.Report(key, "Globals gives functions a %s but no AutoPublishAlias, so SAM rejects the template", setting).
				Help("add `AutoPublishAlias: live`").
				Note(function, "%s inherits it", function.ID).
				Suggest("publish the alias live", publishAlias(key.Parent))
		case setting == sam.PreferenceKey && hooks[p.Resource(function.ID)]:
			reportAliasMissing(p, function, "hook", setting).
				Help("a hook needs no rollout of its own: write `DeploymentPreference: {Enabled: false}`").
				Suggest("switch off the hook's preference", disablePreference(function))
		default:
			reportAliasMissing(p, function, "function", setting)
		}
	}
}

func settingThatNeedsAlias(p *check.Pass, function *stack.Resource) string {
	if !lacksAlias(p, function, "Function") {
		return ""
	}
	if preferenceEnabled(p, function) {
		return sam.PreferenceKey
	}
	if key := "ProvisionedConcurrencyConfig"; hasSettings(p, function, key) {
		return key
	}
	return ""
}

// lacksAlias reports whether SAM surely finds no AutoPublishAlias, or a blank one, on a resource of a kind.
func lacksAlias(p *check.Pass, r *stack.Resource, kind string) bool {
	if alias := r.PropertiesNode().Get(sam.AliasKey); alias != nil {
		return alias.IsNull() || alias.IsScalar() && alias.Text == "" || extended(p) && r.Get(sam.AliasKey).Absent()
	}
	globals := p.Root.Get("Globals")
	return !globals.Open() && !globals.Get(kind).Open() && r.Get(sam.AliasKey).Absent()
}

// hasSettings reports whether SAM finds a map with something in it under a key. Without the language
// extensions a function is such a map, even one that yields AWS::NoValue.
func hasSettings(p *check.Pass, r *stack.Resource, key string) bool {
	if !extended(p) {
		return len(r.PropertiesNode().Get(key).Pairs()) > 0
	}
	value := r.Get(key)
	return value.IsMap() && len(value.Node().Pairs()) > 0
}

// preferenceEnabled reports whether SAM surely takes a function's DeploymentPreference to be on.
func preferenceEnabled(p *check.Pass, function *stack.Resource) bool {
	if !hasSettings(p, function, sam.PreferenceKey) || function.PropertiesNode().Get(sam.PreferenceKey).IsCall() && !extended(p) {
		return false
	}
	preference := function.Get(sam.PreferenceKey)
	return takenAsTrue(p, preference.Node().Get("Enabled")) || preference.Get("Enabled").Bool(true) == eval.Yes
}

func reportAliasMissing(p *check.Pass, r *stack.Resource, noun, setting string) *check.Finding {
	key := r.PropertiesNode().Entry(setting).Key
	at, verb, help := key, "has", "add `AutoPublishAlias: live`"
	if inGlobals(key) {
		at, verb = r.Key, "inherits"
	}
	if r.Is(sam.FunctionType) && setting == sam.PreferenceKey {
		help += ", or set `Enabled: false` in the preference"
	}
	return p.Report(at, "%s %s %s %s but lacks AutoPublishAlias, so SAM rejects the template", noun, r.ID, verb, setting).
		Help("%s", help).
		Note(key, "inherited from here").
		Suggest("publish the alias live", publishAlias(ownProperties(r)))
}

func publishAlias(properties *tree.Node) edit.Edit {
	return edit.Set(properties, sam.AliasKey, tree.NewString("live"))
}
