package schema

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/model/spec"
	"github.com/deploylint/deploylint/internal/text/spelling"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/internal/text/wording"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var propertyType = Family.Add(check.Rule{ID: "property-type", Severity: report.Error, General: true})

// blank judges a null. Source: CloudFormation's error "'null' values are not allowed in templates".
func (w *walker) blank(v eval.Value, schema *spec.Schema) {
	if schema.Kinds != spec.Anything && len(w.steps) > 0 {
		w.report(fault{
			rule: propertyType, at: v,
			message: fmt.Sprintf("%s is blank, and CloudFormation rejects a null", w.subject()),
			help:    fmt.Sprintf("give it %s, or remove it", describeKinds(schema.Kinds)),
		})
	}
}

// blankToSAM judges a null that the transform takes for an absent key. That may deploy, but a setting that
// SAM only passes on is most likely unfinished, unless the null is there to cancel a value of Globals.
func (w *walker) blankToSAM(n *tree.Node, schema *spec.Schema) {
	if len(w.steps) > 1 || schema == nil || schema.Kinds.Has(spec.List|spec.Map) || schema.Traits.Has(spec.Exact) {
		return
	}
	key := w.steps[0].key
	inherited := w.Root.Get("Globals", strings.TrimPrefix(w.resource.Type, sam.TypePrefix), key)
	f := fault{rule: propertyType, at: n, help: "give it " + describeKinds(schema.Kinds)}
	consequence := "the transform fails"
	switch {
	case slices.Contains(w.steps[0].within.Required, key) || w.expert.needs(key):
		w.accounted = append(w.accounted, key)
	case inherited != nil && inherited != n:
		return
	default:
		f.help += ", or remove it"
		f.hazard, consequence = true, "the resource is deployed without it"
	}
	f.message = fmt.Sprintf("%s is blank, which SAM reads as not set, so %s", w.subject(), consequence)
	w.report(f)
}

// hasShape reports whether a value is surely a list, map or scalar that the schema takes. It reports one
// that surely is not.
func (w *walker) hasShape(v eval.Value, schema *spec.Schema) bool {
	possible := w.shapes(v)
	switch {
	case possible == spec.Anything:
		return false
	case possible.Has(schema.Kinds):
		return possible != spec.List || v.IsList()
	case possible == spec.Scalars && (schema.Traits.Has(spec.Artifact) || mayBeJSON(v, schema)):
		return false
	}
	found := describeKinds(possible)
	if v.Node().IsCall() {
		found += " (" + quote(v.Node()) + ")"
	}
	f := fault{rule: propertyType, at: v.Use()}
	f.message = fmt.Sprintf("%s has %s where %s belongs, so %s", w.subject(), found, describeKinds(schema.Kinds), fails)
	f.help, f.repair = w.reshape(v, possible, schema)
	w.report(f)
	return false
}

// reshape says how to give a value of the wrong shape the right one.
func (w *walker) reshape(v eval.Value, has spec.Kinds, schema *spec.Schema) (help string, r repair) {
	n := v.Node()
	switch {
	case schema.Items != nil && len(schema.Items.Required) > 0 && n.Get(schema.Items.Required[0]) == nil:
		return "write a list of maps, each with " + strings.Join(schema.Items.Required, " and "), r
	case schema.Kinds.Has(spec.List) && (schema.Items == nil || has.Has(schema.Items.Kinds)):
		if name, _ := n.Call(); name == "Fn::ImportValue" || strings.Contains(v.Symbolic().String(), ",") {
			return `make it an item of a list, or cut it into items with !Split [",", ...]`, r
		}
		if n == v.Use() && (n.IsCall() || n.IsScalar()) {
			r = repair{target: n, replacement: tree.NewList(n)}
		}
		return "make it an item of a list", r
	case has == spec.List && v.Use().Parent.IsList() && !v.Use().Parent.Parent.IsCall():
		return "it is a list already: use it in place of the list around it", r
	case has == spec.List && schema.Kinds.Has(spec.String):
		return `give one item, or join them with !Join [",", ...]`, r
	case len(schema.Properties) > 0 && len(schema.Properties) <= spelling.MostListed:
		return "write a map, with keys such as " + wording.Or(w.writable(schema)), r
	}
	return "write " + describeKinds(schema.Kinds), r
}

// shapes returns the shape that a value has, or Anything if that is not known.
func (w *walker) shapes(v eval.Value) spec.Kinds {
	switch {
	case v.IsMap():
		return spec.Map
	case v.IsList():
		return spec.List
	case v.Node().IsScalar() && !isFilledInLater(v.Node().Text):
		return spec.Scalars
	}
	switch name, _ := v.Node().Call(); name {
	case "Ref", "Fn::Sub", "Fn::Join", "Fn::Base64", "Fn::ImportValue", "Fn::ToJsonString":
		return spec.Scalars
	case "Fn::GetAtt":
		if target, name := w.Target(v); target != nil {
			return attributeShape(w.Schemas.Lookup(target.Type), name)
		}
	}
	return spec.Anything
}

func isFilledInLater(text string) bool {
	return strings.Contains(text, "{") && (strings.Contains(text, eval.DynamicReference) || hasFrameworkVariable(text))
}

func attributeShape(t *spec.Type, name string) spec.Kinds {
	if t == nil || t.Name == customResource {
		return spec.Anything
	}
	switch attribute, known := t.Attribute(name); {
	case attribute.List:
		return spec.List
	case known:
		return spec.Scalars | spec.Map
	case isOutput(t, name):
		return spec.Scalars
	}
	return spec.Anything
}

// mayBeJSON reports whether a scalar may be the text of a map, which a JSON-typed property also takes.
func mayBeJSON(v eval.Value, schema *spec.Schema) bool {
	if !schema.Kinds.Has(spec.Map) || schema.Traits.Has(spec.Exact) && !v.Node().IsCall() {
		return false
	}
	text := v.Symbolic()
	if head := strings.TrimSpace(text.Head()); head != "" || len(text) == 0 {
		return strings.HasPrefix(head, "{")
	}
	return len(schema.Properties) == 0 || text[0].Kind == eval.Opaque
}

// converts reports whether a known scalar converts to a type that the schema takes, and reports it if not.
func (w *walker) converts(v eval.Value, text string, schema *spec.Schema) bool {
	if !convertible(text, schema.Kinds) {
		w.report(fault{
			rule: propertyType, at: v, help: "write " + describeKinds(schema.Kinds),
			message: fmt.Sprintf("%s is %s, which is not %s, so %s", w.subject(), v, describeKinds(schema.Kinds), fails),
		})
		return false
	}
	if n := v.Node(); schema.Traits.Has(spec.Exact) && w.calls == 0 && !kindsOf(n).Has(schema.Kinds) {
		f := fault{rule: propertyType, at: v, help: "put it in quotes", repair: inQuotes(v, true)}
		if !schema.Kinds.Has(spec.String) {
			f.help, f.repair = "write it without quotes", unquoted(n)
		}
		f.message = fmt.Sprintf("%s is %s where SAM demands %s, so the transform fails",
			w.subject(), describeKinds(kindsOf(n)), describeKinds(schema.Kinds))
		w.report(f)
		return false
	}
	return true
}

func convertible(text string, kinds spec.Kinds) bool {
	if kinds.Has(spec.String) {
		return true
	}
	number, isNumber := parseNumber(text)
	return kinds.Has(spec.Number) && isNumber ||
		kinds.Has(spec.Integer) && isNumber && number == math.Trunc(number) ||
		kinds.Has(spec.Boolean) && isBoolean(text)
}

func parseNumber(text string) (float64, bool) {
	text = strings.TrimSpace(text)
	if text == "" || text[0] > '9' || !strings.ContainsRune("+-.0123456789", rune(text[0])) {
		return 0, false
	}
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil && !math.IsInf(number, 0)
}

func isBoolean(text string) bool {
	return strings.EqualFold(text, "true") || strings.EqualFold(text, "false")
}

// kindsOf returns the types that a scalar has to the SAM transform, which reads it as Python does.
func kindsOf(n *tree.Node) spec.Kinds {
	switch n.Type {
	case tree.IntType:
		return spec.Integer | spec.Number
	case tree.FloatType:
		return spec.Number
	case tree.BoolType:
		return spec.Boolean
	}
	return spec.String
}

// unquoted returns the repair that turns a quoted whole number or boolean into the real thing.
func unquoted(n *tree.Node) repair {
	if number, err := strconv.Atoi(n.Text); err == nil {
		return repair{target: n, replacement: tree.NewInt(number), safe: true}
	}
	if isBoolean(n.Text) {
		return repair{target: n, replacement: tree.NewBool(strings.EqualFold(n.Text, "true")), safe: true}
	}
	return repair{}
}

func describeKinds(kinds spec.Kinds) string {
	var names []string
	switch {
	case kinds&spec.Scalars == spec.Scalars:
		return "a single value"
	case kinds.Has(spec.String):
		names = append(names, "a string")
	case kinds.Has(spec.Number):
		names = append(names, "a number")
	case kinds.Has(spec.Integer):
		names = append(names, "a whole number")
	case kinds.Has(spec.Boolean):
		names = append(names, "a boolean")
	}
	if kinds.Has(spec.List) {
		names = append(names, "a list")
	}
	if kinds.Has(spec.Map) {
		names = append(names, "a map")
	}
	return wording.Or(names)
}

// quote spells a node for a message, cut short if it is long.
func quote(n *tree.Node) string {
	const longest = 60
	text := []rune(n.String())
	if len(text) > longest {
		return string(text[:longest]) + "..."
	}
	return string(text)
}
