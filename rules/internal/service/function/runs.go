package function

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var firstRun = c.Table{Service: "Lambda", Noun: "function", Types: []string{stack.FunctionType}, Rows: firstRunRows}

func firstRunRows() []*c.Row {
	return []*c.Row{
		{Name: "inline-sdk", Source: c.Report("awslabs/amazon-pinpoint-preference-center#2"), Severity: report.Warning, In: "Code/ZipFile", When: c.When(c.Unset("/Layers")),
			Check: sdkIsThere, Says: "Inline code for Node.js 18 or later does not load `aws-sdk` without a layer (a warning)"},
		{Name: "api-as-text", Source: c.Report("aws/serverless-application-model#3393"), Severity: report.Warning, Check: apiIsReferred,
			Says: "An `Api` event gives its `RestApiId` by `Ref`, unless the function has a permission of its own (a warning)"},
	}
}

func sdkIsThere(p c.Pass, code eval.Value) {
	text := c.Written(code.Symbolic())
	if !strings.Contains(text, "aws-sdk") {
		return
	}
	runtime, _ := p.Owner.Get("Runtime").Text()
	// A line that is indented may stand in a try block, or in a branch that never runs.
	loads := c.Whole(`(.*\n)?(const|let|var) [^=\n]+= *require\(['"]aws-sdk['"/].*`)
	if c.Whole(`nodejs(18|[2-9]\d)\.x`).MatchString(runtime) && loads.MatchString(text) {
		p.Say(code.Use(), "loads aws-sdk, which %s does not have, so each call fails", runtime).Help("use the clients of version 3, such as @aws-sdk/client-s3")
	}
}

func apiIsReferred(p c.Pass, _ eval.Value) {
	isWritten := func(permission *stack.Resource) bool { return !permission.Generated() }
	for api := range p.Owner.Source.Get().All("Events/*/Properties/RestApiId") {
		if name, _ := api.Literal(); api.Node().IsScalar() && p.Resource(name) != nil && !slices.ContainsFunc(p.Referrers(p.Owner, stack.PermissionType), isWritten) {
			p.Say(api, "names its API %s as text, which SAM copies into the permission in place of the API's id, so requests fail with status 500", name).
				Help("write !Ref %s", name)
		}
	}
}
