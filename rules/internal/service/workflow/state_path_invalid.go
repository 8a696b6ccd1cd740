package workflow

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/asl"
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var _ = c.Add(&Family, "state-path-invalid", report.Error, machines(pathRows))

func pathRows() []*c.Row {
	return []*c.Row{
		{Name: "path", Source: c.Preflight, CfnLint: e3601, Check: onStates(paths),
			Says: "A path starts with `$`. `ResultPath` and `ItemsPath` have no `*`, `..`, `?` or `@`"},
		{Name: "dynamic-key", Source: c.Preflight, Check: onStates(dynamicKeys), Says: "The value of a `.$` key is a path, or a call of a `States.` function"},
		{Name: "language", Source: c.Preflight, CfnLint: e3601, Check: onStates(language),
			Says: "A state has only the fields of its query language, and a JSONata machine has no JSONPath state"},
		{Name: "expression", Source: c.Preflight, Check: onStates(expressions), Says: "`{%` is closed by `%}`"},
	}
}

// eachField visits the fields of a state, and those of its catchers and choice rules.
func eachField(state asl.State, visit func(key string, at check.Place, v eval.Value)) {
	visitAll := func(v eval.Value, _ bool) {
		for key, field := range v.Fields() {
			visit(key.Text, key, field)
		}
	}
	visitAll(state.Value, true)
	eachRule(state.Value, visitAll)
	for catcher := range state.All("Catch/*") {
		visitAll(catcher, false)
	}
}

func paths(p c.Pass, state asl.State) {
	if state.Language != asl.JSONPath {
		return
	}
	eachField(state, func(key string, _ check.Place, v eval.Value) {
		if key != "Variable" && !strings.HasSuffix(key, "Path") {
			return
		}
		text, known := asl.Text(v)
		found := asl.CheckPath(text, key == "ResultPath" || key == "ItemsPath")
		if key == "ErrorPath" || key == "CausePath" {
			found = asl.CheckDynamic(text)
		}
		if known && found != nil {
			p.Refuse(check.Within(v, found.Span.Start, found.Span.End), "has %s %s in state %s, which %s", key, v, state.Name, found.Problem).
				Help("write a path such as $.order.id")
		}
	})
}

func dynamicKeys(p c.Pass, state asl.State) {
	if state.Language != asl.JSONPath {
		return
	}
	for payload := range state.All("Parameters", "ResultSelector", "ItemSelector", "Assign") {
		eachText(payload, false, func(key string, v eval.Value) {
			text, known := asl.Text(v)
			if !known || !strings.HasSuffix(key, ".$") {
				return
			}
			if found := asl.CheckDynamic(text); found != nil {
				p.Refuse(check.Within(v, found.Span.Start, found.Span.End), "gives %s the value %s in state %s, which %s", key, v, state.Name, found.Problem).
					Help("write a path or a States. function, or drop .$ from the key to pass plain text")
			}
		})
	}
}

func language(p c.Pass, state asl.State) {
	if state.In.Language == asl.JSONata && state.Language == asl.JSONPath {
		p.Refuse(state.Get("QueryLanguage"), "is JSONata, and has the JSONPath state %s", state.Name).
			Help("write the state in JSONata, or make JSONPath the machine's language and mark each JSONata state")
		return
	}
	eachField(state, func(key string, at check.Place, _ eval.Value) {
		own := asl.LanguageOf(key)
		belongs := slices.Contains(asl.Fields(state.Type), key) || !state.Get(key).Present()
		if own != "" && state.Language != "" && own != state.Language && belongs {
			help := "write QueryLanguage: JSONata, or use Parameters, ResultPath, ItemsPath and Variable"
			if own == asl.JSONPath {
				help = "use Arguments, Output, Items and Condition"
			}
			p.Refuse(at, "has %s, a field of %s, in the %s state %s", key, own, state.Language, state.Name).Help("%s", help)
		}
	})
}

func expressions(p c.Pass, state asl.State) {
	if state.Language != asl.JSONata {
		return
	}
	eachText(state.Value, true, func(key string, v eval.Value) {
		if text, _ := asl.Text(v); key != "Comment" && asl.Unclosed(text) {
			p.Refuse(v, "opens an expression with {%% in state %s, and does not close it", state.Name).Help("end it with %%}")
		}
	})
}
