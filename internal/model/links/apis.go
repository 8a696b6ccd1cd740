package links

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/iam"
	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/tree"
)

// fromAPI reads the URI of an integration or an authorizer. The route is what follows the API's id in the source.
func (d *draft) fromAPI(route ...eval.String) bool {
	api := d.From.Ref()
	for _, key := range []string{"RestApiId", "ApiId"} {
		if id := d.From.Get(key); !d.From.Is(stack.RestAPIType, stack.APIV2Type) && id.Present() {
			api = id.Symbolic()
			d.actFor(api, stack.RestAPIType, stack.APIV2Type)
		}
	}
	d.Source = iam.ARN("execute-api", api, eval.Text("/"), eval.Concat(route...))
	d.Scope = iam.ARN("execute-api", api, eval.Text("/*"))
	if strings.Contains(d.target.String(), "stageVariables") {
		d.Access = Unjudged
		if !d.Role.Absent() {
			d.Services = nil
		}
	}
	if _, path, found := d.target.Cut("/functions/"); found {
		d.target, _, _ = path.Cut("/invocations")
		d.takes = []string{stack.FunctionType}
	} else if _, call, found := d.target.Cut(":apigateway:"); found {
		return d.callService(call)
	}
	return true
}

// callService reads the rest of a URI such as REGION:states:action/StartExecution or REGION:sqs:path/ACCOUNT/QUEUE.
func (d *draft) callService(call eval.String) bool {
	if _, path, found := call.Cut(":sqs:path/"); found {
		_, d.target, _ = path.Cut("/")
		d.takes = []string{stack.QueueType}
		d.resolve()
		d.Needs = []Need{{queueActions(d.holder), d.arns()}}
		return d.Access == AsRole
	}
	before, name, _ := strings.Cut(call.String(), ":action/")
	name, _, _ = strings.Cut(name, "&")
	service := before[strings.LastIndexByte(before, ':')+1:]
	d.noTarget(Calls, "the service "+service)
	d.needAnywhere(service + ":" + name)
	return d.Access == AsRole && slices.Contains([]string{
		"sqs:SendMessage", "sns:Publish", "events:PutEvents", "states:StartExecution", "states:StartSyncExecution", "codebuild:StartBuild",
		"kinesis:PutRecord", "kinesis:PutRecords", "firehose:PutRecord", "firehose:PutRecordBatch", "ecs:RunTask",
	}, service+":"+name)
}

// queueActions returns the actions that an integration may call on a queue: those that its mapping templates or
// request parameters name, or else all.
func queueActions(integration eval.Value) []string {
	all := []string{"sqs:SendMessage", "sqs:ReceiveMessage", "sqs:DeleteMessage"}
	var written []string
	integration.Node().Walk(func(n *tree.Node) bool {
		written = append(written, n.Value())
		return true
	})
	named := slices.DeleteFunc(slices.Clone(all), func(action string) bool {
		name := strings.TrimPrefix(action, "sqs:")
		return !slices.ContainsFunc(written, func(text string) bool { return strings.Contains(text, "Action="+name) || text == "'"+name+"'" })
	})
	if len(named) == 0 {
		return all
	}
	return named
}

// serviceIntegration is an HTTP API's own call of a service.
func serviceIntegration(d *draft) bool {
	var action, parameter, resourceType string
	switch subtype, _ := d.At.Text(); subtype {
	case "SQS-SendMessage":
		action, parameter, resourceType = "sqs:SendMessage", "QueueUrl", stack.QueueType
	case "EventBridge-PutEvents":
		action, parameter, resourceType = "events:PutEvents", "EventBusName", busType
	case "Kinesis-PutRecord":
		action, parameter, resourceType = "kinesis:PutRecord", "StreamName", streamType
	case "StepFunctions-StartExecution", "StepFunctions-StartSyncExecution":
		action, parameter, resourceType = "states:"+strings.TrimPrefix(subtype, "StepFunctions-"), "StateMachineArn", stack.StateMachineType
	default:
		return false
	}
	d.actFor(d.From.Get("ApiId").Symbolic(), stack.APIV2Type)
	d.target, d.takes = d.From.Get("RequestParameters", parameter).Symbolic(), []string{resourceType}
	d.need(action)
	return true
}

func integration(d *draft) bool { return d.fromAPI(anything) }

func method(d *draft) bool {
	verb, _ := d.From.Get("HttpMethod").Literal()
	return d.fromAPI(restRoute(verb, resourcePath(d.stack, d.From.Get("ResourceId"))))
}

// operation is an integration in a definition, whose keys give the path and the verb.
func operation(d *draft) bool {
	item := d.holder.Node().Parent
	if verb := item.Key(); d.From.Is(stack.RestAPIType) && verb != nil && strings.HasPrefix(item.Parent.Key().Value(), "/") {
		return d.fromAPI(restRoute(verb.Text, pathPattern(item.Parent.Key().Text)))
	}
	return d.fromAPI(anything)
}

// restRoute spells stage/VERB/path. The stage is any, and so is a verb that is ANY or unknown.
func restRoute(verb string, path eval.String) eval.String {
	verbs := iam.Segment
	if verb = strings.ToUpper(verb); slices.Contains([]string{"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}, verb) {
		verbs = eval.Text(verb)
	}
	if len(path) == 0 {
		path = eval.Text("/")
	}
	return eval.Concat(iam.Segment, eval.Text("/"), verbs, path)
}

// pathPattern puts a hole for each variable of a path. It is empty for the root.
func pathPattern(path string) eval.String {
	var pieces []eval.String
	for _, part := range strings.FieldsFunc(path, func(r rune) bool { return r == '/' }) {
		text := eval.Text(part)
		if strings.HasSuffix(part, "+}") {
			text = anything
		} else if strings.Contains(part, "{") {
			text = iam.Segment
		}
		pieces = append(pieces, eval.Text("/"), text)
	}
	return eval.Concat(pieces...)
}

// resourcePath follows an API's resources up to its root.
func resourcePath(s *stack.Stack, id eval.Value) (path eval.String) {
	const deepest = 32 // a loop is a dependency cycle
	for range deepest {
		r, attribute := s.Target(id)
		if r.Is(stack.RestAPIType) && attribute == "RootResourceId" {
			return path
		}
		if !r.Is("AWS::ApiGateway::Resource") {
			break
		}
		step := eval.Concat(eval.Text("/"), iam.Segment)
		if part, literal := r.Get("PathPart").Literal(); literal {
			step = pathPattern(part)
		}
		path, id = eval.Concat(step, path), r.Get("ParentId")
	}
	if len(path) == 0 {
		return eval.Concat(eval.Text("/"), anything)
	}
	return eval.Concat(anything, path)
}

func (d *draft) authorize(used bool) bool {
	d.takes = []string{stack.FunctionType}
	return used && d.fromAPI(eval.Text("authorizers/"), iam.Segment)
}

func authorizer(d *draft) bool {
	users := d.stack.Referrers(d.From, stack.MethodType, "AWS::ApiGatewayV2::Route")
	return d.authorize(d.stack.Any(users, func(user *stack.Resource) eval.Truth {
		named, _ := d.stack.Target(user.Get("AuthorizerId"))
		return eval.Is(named == d.From).And(user.Get("AuthorizationType").Is("CUSTOM"))
	}) == eval.Yes)
}

func inlineAuthorizer(d *draft) bool { return d.authorize(d.secures(d.holder.Node().Parent.Key())) }

func samAuthorizer(d *draft) bool { return d.authorize(d.secures(d.holder.Node().Key())) }

// secures reports whether a definition, or what SAM adds to it, asks for the authorizer of a name.
func (d *draft) secures(name *tree.Node) bool {
	if name == nil {
		return false
	}
	body := d.From.Get("Body")
	isNamed := func(v eval.Value) eval.Truth { return v.Is(name.Text) }
	isListed := func(v eval.Value) eval.Truth { return eval.Is(v.Get(name.Text).Present()) }
	settings := sam.SettingsOfAPI(d.stack.Root, d.From.Source.Type, d.From.Source.PropertiesNode(), d.From.Is(stack.RestAPIType))
	if usual := settings.DefaultAuthorizer(); usual != nil && isNamed(d.stack.Env.Eval(usual)) == eval.Yes {
		return true
	}
	return body.AnyAt("security/*", isListed) == eval.Yes ||
		body.AnyAt("paths/*/*/x-sam-settings/Auth/Authorizer", isNamed) == eval.Yes || body.AnyAt("paths/*/*/security/*", isListed) == eval.Yes
}
