package schema

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/spec"
	"github.com/deploylint/deploylint/internal/text/spelling"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/internal/text/wording"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var propertyMissing = Family.Add(check.Rule{ID: "property-missing", Severity: report.Error, General: true})

// requirements checks that a map has the keys that it needs.
func (w *walker) requirements(v eval.Value, schema *spec.Schema) {
	if len(w.steps) == 0 && (w.resource.Generated() || w.resource.Node.Open()) {
		return
	}
	w.expert.judgeMap(v, schema)
	for _, key := range schema.Required {
		w.require(v, schema, key, "which is required")
	}
	for _, pair := range schema.Needs {
		if v.Node().Get(pair.Key) == nil {
			continue
		}
		for range w.deciding(v, pair.Key, pair.Other) {
			if isSet(v.Get(pair.Key)) && w.lacks(v, schema, pair.Other) {
				w.missing(v, v.Node().Entry(pair.Key).Key, "companion", pair.Other, "which "+pair.Key+" needs")
			}
		}
	}
	if schema.Choices != nil {
		w.choices(v, schema)
	}
	if properties, _ := schema.Variant(v.Node().Get("Type").Value()); properties != nil && len(properties.Required) > 0 {
		w.require(v, schema, "Properties", "which must hold "+strings.Join(properties.Required, " and "))
	}
}

func (w *walker) require(v eval.Value, schema *spec.Schema, key, reason string) {
	switch written := v.Node().Get(key); {
	case isThere(written):
	case written.IsCall():
		w.calls++
		for range w.Env.Scenarios() {
			if value := w.Env.Eval(written); value.Absent() {
				w.missing(v, value, "required", key, reason)
			}
		}
		w.calls--
	case w.lacks(v, schema, key):
		w.missing(v, nil, "required", key, reason)
	}
}

// isThere reports whether a node gives a value in every scenario, as far as syntax alone can tell.
func isThere(n *tree.Node) bool {
	switch name, argument := n.Call(); name {
	case "Fn::If", "Fn::FindInMap", "Fn::Select":
		return false
	case "Ref":
		return argument.Value() != "AWS::NoValue"
	}
	return n != nil && !n.IsNull()
}

// lacks reports whether a key is surely absent, and no other finding is about that.
func (w *walker) lacks(v eval.Value, schema *spec.Schema, key string) bool {
	if v.Node().Get(key).IsNull() && !v.Absent() {
		return schema.Traits.Has(spec.ReadBySAM) && !slices.Contains(w.accounted, key)
	}
	return v.Get(key).Absent() && !slices.Contains(w.accounted, key) && (len(w.steps) > 0 || !w.besideProperties(key))
}

// besideProperties reports whether a property, or all of them, went astray among the resource's
// attributes, which template-structure reports.
func (w *walker) besideProperties(key string) bool {
	for _, entry := range w.resource.Node.Pairs() {
		if _, misspelt := spelling.Nearest(entry.Key.Text, []string{"Properties"}); misspelt || entry.Key.Text == key && key != "Type" {
			return true
		}
	}
	return false
}

// missing reports a key that a map lacks, at the place given or else at the map.
func (w *walker) missing(v eval.Value, at check.Place, kind, key, reason string) {
	if at == nil {
		at = w.placeOfMap(v)
	}
	help := "add " + key
	if v.Node().Get(key).IsCall() {
		help = "give " + key + " a value: AWS::NoValue removes it"
	}
	w.report(fault{
		rule: propertyMissing, at: at, kind: kind, about: key, help: help,
		message: fmt.Sprintf("%s lacks %s, %s, so %s", w.subject(), key, reason, fails),
	})
}

// skipped reports a map that CloudFormation leaves out because it has none of some keys.
func (w *walker) skipped(v eval.Value, keys string) {
	w.report(fault{
		rule: propertyMissing, at: w.placeOfMap(v), kind: "choice", about: keys, help: "add " + keys, hazard: true,
		message: fmt.Sprintf("%s lacks %s, so expect the stack to deploy without this entry", w.subject(), keys),
	})
}

// placeOfMap returns the resource's logical id for its Properties, and otherwise the map itself.
func (w *walker) placeOfMap(v eval.Value) check.Place {
	if len(w.steps) == 0 {
		return w.resource
	}
	return v.Node()
}

func (w *walker) choices(v eval.Value, schema *spec.Schema) {
	for _, keys := range schema.Choices {
		if !slices.ContainsFunc(keys, func(key string) bool { return !isThere(v.Node().Get(key)) }) {
			return
		}
	}
	isComplete := func(keys []string) bool {
		return !slices.ContainsFunc(keys, func(key string) bool { return w.lacks(v, schema, key) })
	}
	for range w.deciding(v, slices.Concat(schema.Choices...)...) {
		if slices.ContainsFunc(schema.Choices, isComplete) {
			continue
		}
		ways := make([]string, len(schema.Choices))
		for i, keys := range schema.Choices {
			ways[i] = strings.Join(keys, " with ")
		}
		if schema.Traits.Has(spec.SkippedIfIncomplete) {
			w.skipped(v, wording.Or(ways))
			continue
		}
		w.missing(v, nil, "choice", wording.Or(ways), "one of which is required")
	}
}

// deciding runs a loop's body in each scenario that decides which of some keys a map has. If that takes
// several conditions it runs nothing: authors offer such a choice and trust callers to make it.
func (w *walker) deciding(v eval.Value, keys ...string) func(yield func() bool) {
	return func(yield func() bool) {
		var conditions []string
		for _, key := range keys {
			conditions = appendConditions(conditions, v.Node().Get(key))
		}
		if len(spec.Set(conditions)) > 1 {
			return
		}
		if conditions != nil {
			w.calls++
			defer func() { w.calls-- }()
		}
		for range w.Env.Scenarios() {
			if !yield() {
				return
			}
		}
	}
}

// appendConditions adds the conditions that choose among the branches of a value.
func appendConditions(conditions []string, n *tree.Node) []string {
	if condition, branches := n.Branches(); condition != nil {
		return appendConditions(appendConditions(append(conditions, condition.Text), branches[0]), branches[1])
	}
	return conditions
}

// isSet reports whether a value is surely there and not empty. Templates pass "" for "none", often
// through a parameter, and many services take it so.
func isSet(v eval.Value) bool {
	if _, isParameter := v.Parameter(); isParameter || !v.Present() {
		return false
	}
	text, known := v.Literal()
	slots, counted := v.Slots()
	return (!known || text != "") && (!counted || slots > 0)
}
