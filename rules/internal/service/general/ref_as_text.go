package general

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/edit"
	"github.com/deploylint/deploylint/internal/text/spelling"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var _ = Family.Add(check.Rule{ID: "ref-as-text", Severity: report.Warning, Check: checkRefAsText})

// slip is a reference that is written as text.
type slip struct {
	at check.Place
	// message follows the subject, and kind tells cfn-lint's checks apart.
	message, help, kind string
	// right takes the place of wrong.
	wrong, right *tree.Node
	title        string
}

func checkRefAsText(p *check.Pass) {
	eachText(p, func(t text) {
		s, found := slipIn(p, t)
		if !found {
			return
		}
		subject := cmp.Or(t.key, "a condition")
		if section, name := t.Written().Section(); name != "" && t.key != "" {
			subject += " of " + map[string]string{"Globals": "Globals.", "Outputs": "output "}[section] + name
		} else if name != "" {
			subject = "condition " + name
		}
		p.Report(s.at, "%s %s", subject, s.message).Kind(s.kind).ExplainsSettings().
			Help("%s", s.help).Suggest(s.title, edit.Replace(s.wrong, s.right))
	})
}

func slipIn(p *check.Pass, t text) (s slip, found bool) {
	if strings.IndexByte(t.Text, '{') >= 0 {
		if s, found = spacedReference(t); found {
			return s, true
		}
		if s, found = missingSub(p, t); found {
			return s, true
		}
	}
	if s, found = quotedFunction(p, t); found {
		return s, true
	}
	return bareName(p, t)
}

var spacedOpening = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\{\{ +(resolve:(?:ssm|ssm-secure|secretsmanager):.*?) *\}\}`)
})

func spacedReference(t text) (slip, bool) {
	if !strings.Contains(t.Text, " resolve:") || !spacedOpening().MatchString(t.Text) {
		return slip{}, false
	}
	return slip{
		at: t.Node, kind: "dynamic-reference", message: "has a space after the {{ of a dynamic reference, so it is not resolved and is passed on as text",
		help: "write {{resolve:...}} with no spaces", title: "remove the spaces",
		wrong: t.Node, right: tree.NewString(spacedOpening().ReplaceAllString(t.Text, "{{$1}}")),
	}, true
}

// declares reports whether Fn::Sub could fill in a name.
func declares(p *check.Pass, name string) bool {
	id, _, _ := strings.Cut(name, ".")
	return eval.IsPseudoParameter(name) || p.Env.Parameter(name) != nil || p.Resource(id) != nil
}

func missingSub(p *check.Pass, t text) (slip, bool) {
	if t.call != nil || !strings.Contains(t.Text, "${") || strings.Contains(t.Text, "!Sub") || strings.Contains(t.Text, "Fn::Sub") {
		return slip{}, false
	}
	// Lines that are no JSON are most likely code.
	isScript := t.dialect == script || strings.Contains(strings.TrimSpace(t.Text), "\n") && !strings.HasPrefix(strings.TrimSpace(t.Text), "{")
	first, mended := "", t.Text
	for piece := range eval.SplitSub(t.Text) {
		switch name := piece.Text; {
		case !piece.Variable:
		case eval.IsPseudoParameter(name) || !isScript && declares(p, name):
			first = cmp.Or(first, name)
		case !declares(p, name):
			mended = strings.ReplaceAll(mended, "${"+name+"}", "${!"+name+"}")
		}
	}
	if first == "" {
		return slip{}, false
	}
	s := slip{
		at: variableIn(p, t.Node, first), message: "has ${" + first + "} outside Fn::Sub, so it gets those characters and not the value",
		help: "wrap the text in Fn::Sub", title: "wrap it in Fn::Sub", wrong: t.Node, right: tree.NewCall("Fn::Sub", t.Node),
	}
	if mended != t.Text {
		s.help, s.right = s.help+", and write its other variables as ${!name}", tree.NewSub(mended)
	}
	return s, true
}

// quotedFunction finds a function that quotes, or the lack of a colon, have made into text.
func quotedFunction(p *check.Pass, t text) (slip, bool) {
	function, name, _ := strings.Cut(t.Text, " ")
	switch strings.TrimSuffix(function, ":") {
	case "!Ref", "Ref", "!GetAtt", "GetAtt", "Fn::GetAtt":
		if name = strings.TrimSpace(name); t.dialect == plain && declares(p, name) && !strings.ContainsAny(name, " \n") {
			return referTo(p, t, name, "is the text "+t.Text+" and no function, so it gets those characters and not the value"), true
		}
	}
	return slip{}, false
}

// bareName finds a whole value that is the name of something in the template, where no such text makes sense.
func bareName(p *check.Pass, t text) (slip, bool) {
	name := t.Text
	if eval.IsPseudoParameter(name) && !isTagged(p, t.Node) {
		s := referTo(p, t, name, "has "+name+" without Ref, so it gets those characters and not the value")
		if name == "AWS::NoValue" {
			s.message = "has AWS::NoValue without Ref, so it is set to that text and not left out"
		}
		s.kind = "pseudo-parameter"
		return s, true
	}
	if t.piece || t.dialect != plain || !declares(p, name) {
		return slip{}, false
	}
	if t.against != nil {
		return referTo(p, t, name, "compares the text "+name+" and not the parameter, so its result never changes"),
			t.against.IsScalar() && p.Env.Parameter(name) != nil && t.against.Text != name
	}
	if !standsForIdentifier(p, t) {
		return slip{}, false
	}
	return referTo(p, t, name, "is the text "+name+", which names something in this template but is not its id or ARN"), true
}

// isTagged reports whether a scalar has a YAML tag that is no function's, such as "!Ref:", which syntax judges.
func isTagged(p *check.Pass, n *tree.Node) bool {
	written := n.Written()
	return written != nil && slices.ContainsFunc(p.File.Problems(), func(problem tree.Problem) bool {
		return problem.Span.End == len(strings.TrimRight(p.File.Text()[:written.Span.Start], " "))
	})
}

func standsForIdentifier(p *check.Pass, t text) bool {
	id, attribute, _ := strings.Cut(t.Text, ".")
	target := p.Resource(id)
	switch {
	case target != nil && attribute != "":
		// alarm-cannot-fire judges an alarm's dimensions.
		return !t.owner.Is(stack.AlarmType) && hasAttribute(p, target, attribute)
	case t.owner == nil:
		return t.call != nil && t.key == "Value"
	case target != nil && target.Source == t.owner, strings.HasPrefix(t.owner.Type, sam.TypePrefix) && strings.HasSuffix(t.key, "ApiId"):
		return false // a resource may be named after itself, and SAM takes an API's logical id
	}
	words := spelling.Words(t.key)
	switch last := spelling.LastWord(t.key); {
	case last == "arn" || last == "arns":
		return true
	case last != "id" && last != "ids" || len(words) < 2:
		return false
	case target != nil:
		return spelling.LastWord(target.Type) == words[len(words)-2]
	}
	return slices.Contains(spelling.Words(id), words[len(words)-2]) && !slices.Contains([]string{"origin", "statement"}, words[len(words)-2])
}

func hasAttribute(p *check.Pass, r *stack.Resource, name string) bool {
	if t := p.Schemas.Lookup(r.Type); t != nil {
		_, known := t.Attribute(name)
		return known || r.Is(stack.NestedStackType) && strings.HasPrefix(name, "Outputs.")
	}
	return false
}

// referTo returns the slip whose remedy is a Ref or an Fn::GetAtt in place of the whole text.
func referTo(p *check.Pass, t text, name, message string) slip {
	right := tree.NewRef(name)
	if target := p.Resource(name); target == nil && strings.Contains(name, ".") {
		right = tree.NewCall("Fn::GetAtt", tree.NewString(name))
	} else if target != nil && strings.HasPrefix(spelling.LastWord(t.key), "arn") {
		right = cmp.Or(c.Reference(target, stack.AsARN), right)
	}
	return slip{
		at: t.Node, message: message, help: "write " + right.String(), title: "write " + right.String(),
		wrong: cmp.Or(t.call, t.Node), right: right,
	}
}
