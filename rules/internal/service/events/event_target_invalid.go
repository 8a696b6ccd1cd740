package events

import (
	"maps"
	"slices"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/wording"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	busType = "AWS::Events::EventBus"
	targets = "Targets/*"
)

var _ = c.Add(&Family, "event-target-invalid", report.Error, ruleTargets, scheduleTarget, buses, connections, apiDestinations, pipes, targetKinds)

var ruleTargets = c.Table{Service: "EventBridge", Noun: "rule", Types: []string{stack.RuleType}, Rows: ruleTargetRows}

func ruleTargetRows() []*c.Row {
	return []*c.Row{
		{Name: "id-repeated", Source: c.Preflight, Unique: []string{"Targets/*/Id"}},
		{Name: "two-inputs", Source: c.Preflight, In: targets, Apart: []string{"Input", "InputPath", "InputTransformer"}},
		{Name: "input-not-json", Source: c.Preflight, In: "Targets/*/Input", Check: input, Says: "A target's `Input` is JSON"},
		{Name: "path", Source: c.Preflight, In: targets, Check: inputPaths, Says: "`InputPath` and the paths of `InputPathsMap` start with `$`, and have no `['key']`"},
		{Name: "placeholder", Source: c.Preflight, In: "Targets/*/InputTransformer", Check: placeholders,
			Says: "Each `<name>` in `InputTemplate` is a key of `InputPathsMap` or starts with `aws.events.`, which no key does; `<aws.events.event.json>` is only for a JSON map"},
		{Name: "role-missing", Source: c.Preflight, In: targets, Check: targetRole,
			Says: "A target needs `RoleArn` if it is in " + wording.Or(slices.Sorted(maps.Values(calledWithRole)))},
		{Name: "parameters", Source: c.Preflight, In: targets, Check: ruleParameters,
			Says: "ECS, Batch and FIFO queue targets have their parameters, and no target has another's, but for `SqsParameters`"},
		{Name: "fargate-network", Source: c.Preflight, In: "Targets/*/EcsParameters", When: c.When(c.Is("LaunchType", "FARGATE")),
			Needs: []string{"NetworkConfiguration"}},
		{Name: "fargate-only", Source: c.Preflight, In: "Targets/*/EcsParameters", When: c.When(c.Is("LaunchType", "EC2")),
			Forbids: []string{"PlatformVersion"}},
		{Name: "array-size", Source: c.Preflight, In: "Targets/*/BatchParameters", Key: "ArrayProperties/Size", Range: c.Between(2, 10000)},
		{Name: "attempts", Source: c.Preflight, In: "Targets/*/BatchParameters", Key: "RetryStrategy/Attempts", Range: c.Between(1, 10)},
		{Name: "dead-letters", Source: c.Preflight, In: "Targets/*/DeadLetterConfig/Arn", Check: deadLetters, Says: "A target's dead-letter queue is a standard SQS queue"},
	}
}

var scheduleTarget = c.Table{Service: "EventBridge Scheduler", Noun: "schedule", Types: []string{scheduleType}, Rows: scheduleTargetRows}

func scheduleTargetRows() []*c.Row {
	return []*c.Row{
		{Name: "schedule-input", Source: c.API("scheduler Target") + ", " + c.Preflight, In: "Target", Check: scheduleInput,
			Says: "A schedule's `Input` is JSON for Lambda, Step Functions, a bus or an API call, which cannot go without"},
		{Name: "schedule-parameters", Source: c.Preflight, In: "Target", Check: scheduleParameters,
			Says: "A schedule's target has no other target's parameters, and has `SqsParameters` if it is a FIFO queue. ECS, Kinesis and a bus have theirs (warning)"},
		{Name: "schedule-fargate-network", Source: c.Preflight, In: "Target/EcsParameters", When: c.When(c.Is("LaunchType", "FARGATE")),
			Needs: []string{"NetworkConfiguration"}},
	}
}

var buses = c.Table{Service: "EventBridge", Noun: "bus", Types: []string{busType}, Rows: busRows}

func busRows() []*c.Row {
	return []*c.Row{
		{Name: "bus-default", Source: c.Preflight, In: "Name", Check: notDefault, Says: "A bus is not named `default`"},
		{Name: "bus-slash", Source: c.Preflight, When: c.When(c.Unset("EventSourceName")), Key: "Name", Pattern: `[^/]*`, Form: "free of /"},
		{Name: "bus-dead-letters", Source: c.Preflight, In: "DeadLetterConfig/Arn", Check: deadLetters, Says: "A bus's dead-letter queue is a standard SQS queue"},
	}
}

var connections = c.Table{Service: "EventBridge", Noun: "connection", Types: []string{"AWS::Events::Connection"}, Rows: connectionRows}

func connectionRows() []*c.Row {
	return []*c.Row{
		authorization("API_KEY", "ApiKeyAuthParameters"),
		authorization("BASIC", "BasicAuthParameters"),
		authorization("OAUTH_CLIENT_CREDENTIALS", "OAuthParameters"),
		{Name: "oauth-https", Source: c.Preflight, In: "AuthParameters/OAuthParameters/AuthorizationEndpoint", Check: https, Says: "An OAuth endpoint is https"},
	}
}

var apiDestinations = c.Table{Service: "EventBridge", Noun: "API destination", Types: []string{"AWS::Events::ApiDestination"}, Rows: apiDestinationRows}

func apiDestinationRows() []*c.Row {
	return []*c.Row{
		{Name: "destination-https", Source: c.Preflight, In: "InvocationEndpoint", Check: https, Says: "An API destination's endpoint is https"},
	}
}

func authorization(kind, block string) *c.Row {
	return &c.Row{Name: block, Source: c.Preflight, In: "AuthParameters", When: c.When(c.Is("/AuthorizationType", kind)), Needs: []string{block}}
}

// https does not quote the endpoint, which may hold a token.
func https(p c.Pass, endpoint eval.Value) {
	if c.LacksPrefix(p.Env.Resolve(endpoint.Symbolic()), "https://") {
		p.Refuse(endpoint, "has an endpoint that does not start with https://").Help("give an https:// address")
	}
}

// calledWithRole names, by the service of their ARNs, the targets that have no resource policy for EventBridge.
var calledWithRole = map[string]string{
	"states": "Step Functions", "ecs": "ECS", "batch": "Batch", "kinesis": "Kinesis", "firehose": "Firehose", "codebuild": "CodeBuild",
	"codepipeline": "CodePipeline", "ssm": "Systems Manager", "events": "EventBridge", "glue": "Glue", "inspector": "Inspector",
	"redshift": "Redshift", "sagemaker": "SageMaker", "ssm-incidents": "Incident Manager",
}

func targetRole(p c.Pass, target eval.Value) {
	arn := target.Get("Arn")
	service := calledWithRole[p.ServiceOf(arn)]
	if service == "" || !target.Get("RoleArn").Absent() {
		return
	}
	// CDK's own tests send to a bus of another account without a role.
	fields, _ := p.ARNOf(arn.Symbolic())
	elsewhere := p.Identify(arn.Symbolic()).Type == busType && fields.Account.String() != "${AWS::AccountId}"
	p.Doubting(elsewhere).Refuse(arn.Use(), "has a target in %s with no RoleArn", service).
		Help("give the target the RoleArn of a role that events.amazonaws.com can assume, and that may call it")
}

// blocks says which services, as their ARNs name them, take each block of parameters.
type blocks map[string][]string

// refuseOthers reports the blocks of a map that are not for a service, and whether there were any.
func (b blocks) refuseOthers(p c.Pass, parameters eval.Value, role, service string) (found bool) {
	if service == "" || !parameters.IsMap() {
		return false
	}
	for _, entry := range parameters.Node().Entries {
		block := entry.Key.Text
		if takers := b[block]; takers != nil && !slices.Contains(takers, service) && parameters.Get(block).Present() {
			found = true
			p.Refuse(entry.Key, "has %s, which is for %s, and its %s is in %s", block, wording.Or(takers), role, service).
				Help("remove %s, or change the %s", block, role)
		}
	}
	return found
}

var ruleBlocks = blocks{
	"EcsParameters": {"ecs"}, "KinesisParameters": {"kinesis"}, "BatchParameters": {"batch"}, "HttpParameters": {"events", "execute-api"},
	"RedshiftDataParameters": {"redshift", "redshift-serverless"}, "RunCommandParameters": {"ssm"},
	"SageMakerPipelineParameters": {"sagemaker"}, "AppSyncParameters": {"appsync"},
}

func ruleParameters(p c.Pass, target eval.Value) {
	service := p.ServiceOf(target.Get("Arn"))
	if ruleBlocks.refuseOthers(p, target, "target", service) {
		return
	}
	if block := map[string]string{"ecs": "EcsParameters", "batch": "BatchParameters"}[service]; block != "" && target.Get(block).Absent() {
		p.Refuse(target.Get("Arn").Use(), "has a target in %s with no %s", calledWithRole[service], block).Help("add %s, to say what to run", block)
	}
	messageGroup(p, target)
}

var scheduleBlocks = blocks{
	"EcsParameters": {"ecs"}, "EventBridgeParameters": {"events"}, "KinesisParameters": {"kinesis"},
	"SageMakerPipelineParameters": {"sagemaker"}, "SqsParameters": {"sqs"},
}

func scheduleParameters(p c.Pass, target eval.Value) {
	service := p.ServiceOf(target.Get("Arn"))
	if scheduleBlocks.refuseOthers(p, target, "target", service) {
		return
	}
	block := map[string]string{"ecs": "EcsParameters", "events": "EventBridgeParameters", "kinesis": "KinesisParameters"}[service]
	if block != "" && target.Get(block).Absent() {
		p.Doubting(true).Refuse(target.Get("Arn").Use(), "has a target in %s with no %s", calledWithRole[service], block).Help("add %s to the target", block)
	}
	messageGroup(p, target)
}

func messageGroup(p c.Pass, target eval.Value) {
	if arn := target.Get("Arn"); p.ServiceOf(arn) == "sqs" && target.Get("SqsParameters").Absent() && p.NamesFIFO(arn) == eval.Yes {
		p.Refuse(arn.Use(), "sends to a FIFO queue with no SqsParameters").Help("add SqsParameters with a MessageGroupId to the target")
	}
}

func deadLetters(p c.Pass, arn eval.Value) {
	const help = "give the ARN of a standard SQS queue"
	switch service := p.ServiceOf(arn); {
	case service == "":
	case service != "sqs":
		p.Refuse(arn, "sends its dead letters to %s, which is no queue", arn).Help(help)
	case p.NamesFIFO(arn) == eval.Yes:
		p.Doubting(p.Owner.Is(busType)).Refuse(arn, "sends its dead letters to a FIFO queue").Help(help)
	}
}
