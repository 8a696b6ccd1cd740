package function

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var addPermission = c.API("lambda AddPermission")

var _ = c.Add(&Family, "lambda-permission-invalid", report.Error, lambdaPermissionTables...)

var lambdaPermissionTables = []c.Table{
	{Service: "Lambda", Noun: "permission", Types: []string{stack.PermissionType}, Rows: permissionRows},
}

func permissionRows() []*c.Row {
	return []*c.Row{
		{Name: "latest", Source: addPermission, In: "FunctionName", Check: notLatest, Says: "`FunctionName` does not end with `:$LATEST`"},
		{Name: "function-arn", Source: addPermission, In: "FunctionName", Check: functionARN, Says: "A Lambda ARN in `FunctionName` has `function:` after the account"},
		{Name: "url-action", Source: c.Preflight, When: c.When(c.Set("FunctionUrlAuthType")), Key: "Action", Words: []string{"lambda:InvokeFunctionUrl"},
			Help: "write lambda:InvokeFunctionUrl, or remove FunctionUrlAuthType; lambda:InvokeFunction takes InvokedViaFunctionUrl"},
		{Name: "principal", Source: c.Preflight, In: "Principal", Check: principal, Says: "`Principal` is a service's name, an account, an ARN or `*`"},
		{Name: "source", Source: c.CfnLint("W3664"), Severity: report.Warning, In: "Principal", Check: principalOfSource,
			Says: "`Principal` is the service that calls on behalf of `SourceArn`"},
	}
}

func notLatest(p c.Pass, name eval.Value) {
	if strings.HasSuffix(p.Env.Resolve(name.Symbolic()).Tail(), ":$LATEST") {
		p.Refuse(name, "is for $LATEST, which cannot have a policy of its own").Help("remove :$LATEST: the function's policy covers it")
	}
}

func functionARN(p c.Pass, name eval.Value) {
	arn, _ := stack.ParseARN(name.Symbolic())
	kind, _, hasColon := strings.Cut(arn.Resource.Head(), ":")
	_, whole := arn.Resource.Literal()
	if p.ServiceOf(name) == "lambda" && kind != "" && kind != "function" && (hasColon || whole) && !strings.Contains(fault.Text(name.Symbolic()), "${") {
		p.Refuse(name, "names an ARN that has %s after the account, where that of a function has function:", kind).
			Help("write arn:PARTITION:lambda:REGION:ACCOUNT:function:NAME, or use the function's Arn attribute")
	}
}

func principal(p c.Pass, name eval.Value) {
	text, plain := p.PlainText(name)
	// Any name with a dot may be a service's.
	if plain && !c.Whole(`\*|\d{12}|arn:\S+|[\w-]+(\.[\w-]+)+`).MatchString(text) {
		p.Refuse(name, "has the Principal %s, which is no service, account or ARN", name).
			Help("write a service such as s3.amazonaws.com, an account's 12 digits in quotes, or the ARN of a role or a user")
	}
}

// callers pairs the principal of a service with the service in the ARNs on whose behalf it calls.
var callers = [][2]string{
	{"sns", "sns"}, {"s3", "s3"}, {"events", "events"}, {"apigateway", "execute-api"}, {"logs", "logs"}, {"cognito-idp", "cognito-idp"},
	{"elasticloadbalancing", "elasticloadbalancing"}, {"iot", "iot"}, {"ses", "ses"}, {"codecommit", "codecommit"},
}

func principalOfSource(p c.Pass, name eval.Value) {
	arn := p.Owner.Get("SourceArn")
	text, source := fault.Text(c.Picked(p.Env, name)), p.ServiceOf(arn)
	service, _, dotted := strings.Cut(text, ".")
	if !dotted || source == "" || fault.HasHole(service) || strings.HasPrefix(text, "arn:") {
		return
	}
	var help string
	for _, caller := range callers {
		switch {
		case caller[1] == source && strings.Contains(text, caller[0]):
			return
		case caller[1] == source:
			help = "set Principal to " + caller[0] + ".amazonaws.com, or correct SourceArn"
		case caller[0] == service && help == "":
			help = "give SourceArn an ARN of the service " + caller[1] + ", or correct Principal"
		}
	}
	if help != "" {
		p.Say(name, "lets %s call only on behalf of an ARN of the service %s, which it never does, so its calls are denied", name, source).
			Help("%s", help).Note(arn, "the source")
	}
}
