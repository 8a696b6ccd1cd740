package general

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/region"
	"github.com/deploylint/deploylint/internal/text/wording"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

// ownRegionTables hold what must share the stack's region. They are silent unless the user has named one.
var ownRegionTables = []c.Table{
	{Service: "Lambda", Noun: "function", Types: []string{"AWS::Lambda::Function"}, Rows: functionRows},
	{Service: "Lambda", Noun: "event source", Types: []string{"AWS::Lambda::EventSourceMapping"}, Rows: eventSourceRows},
	{Service: "Lambda", Noun: "invoke config", Types: []string{"AWS::Lambda::EventInvokeConfig"}, Rows: invokeConfigRows},
	{Service: "SQS", Noun: "queue", Types: []string{"AWS::SQS::Queue"}, Rows: queueRows},
	{Service: "SNS", Noun: "subscription", Types: []string{"AWS::SNS::Subscription"}, Rows: subscriptionRows},
	{Service: "EventBridge", Noun: "rule", Types: []string{"AWS::Events::Rule"}, Rows: eventBridgeRuleRows},
	{Service: "EventBridge", Noun: "schedule", Types: []string{"AWS::Scheduler::Schedule"}, Rows: scheduleRows},
	{Service: "EventBridge", Noun: "pipe", Types: []string{"AWS::Pipes::Pipe"}, Rows: pipeRows},
	{
		Service: "Elastic Load Balancing", Noun: "listener", Types: []string{"AWS::ElasticLoadBalancingV2::Listener", "AWS::ElasticLoadBalancingV2::ListenerCertificate"},
		Rows: listenerRows,
	},
	{Service: "API Gateway", Noun: "domain", Types: []string{"AWS::ApiGateway::DomainName"}, Rows: apiGatewayDomainRows},
	{Service: "API Gateway", Noun: "domain", Types: []string{"AWS::ApiGatewayV2::DomainName"}, Rows: domainRows},
	{
		Service: "WAF", Noun: "web ACL", Types: []string{"AWS::WAFv2::WebACL", "AWS::WAFv2::RuleGroup", "AWS::WAFv2::IPSet", "AWS::WAFv2::RegexPatternSet"},
		Nouns: map[string]string{"AWS::WAFv2::RuleGroup": "rule group", "AWS::WAFv2::IPSet": "IP set", "AWS::WAFv2::RegexPatternSet": "pattern set"},
		Rows:  webACLRows,
	},
	{Service: "DynamoDB", Noun: "global table", Types: []string{"AWS::DynamoDB::GlobalTable"}, Rows: globalTableRows},
}

func functionRows() []*c.Row {
	return []*c.Row{
		inOwnRegion("layer", "a layer", "Layers/*"),
		inOwnRegion("function-dead-letters", "a dead-letter target", "DeadLetterConfig/TargetArn"),
		inOwnRegion("code-signing", "a code signing config", "CodeSigningConfigArn"),
		{Name: "image", Source: c.Preflight, In: "Code/ImageUri", Says: "`Code.ImageUri` names an image in the stack's region",
			Check: func(p c.Pass, v eval.Value) { refuseForeign(p, v, "an image", regionOfImage) }},
	}
}

func eventSourceRows() []*c.Row {
	return []*c.Row{
		inOwnRegion("event-source", "a queue or stream", "EventSourceArn"),
	}
}

func invokeConfigRows() []*c.Row {
	return []*c.Row{
		inOwnRegion("success-destination", "a destination", "DestinationConfig/OnSuccess/Destination"),
		inOwnRegion("failure-destination", "a destination", "DestinationConfig/OnFailure/Destination"),
	}
}

func queueRows() []*c.Row {
	return []*c.Row{
		inOwnRegion("queue-dead-letters", "a dead-letter queue", "RedrivePolicy/deadLetterTargetArn"),
	}
}

func subscriptionRows() []*c.Row {
	return []*c.Row{
		inOwnRegion("subscription-dead-letters", "a dead-letter queue", "RedrivePolicy/deadLetterTargetArn", c.Unset("/Region")),
	}
}

func eventBridgeRuleRows() []*c.Row {
	return []*c.Row{
		inOwnRegion("target-dead-letters", "a dead-letter queue", "Targets/*/DeadLetterConfig/Arn"),
	}
}

func scheduleRows() []*c.Row {
	return []*c.Row{
		inOwnRegion("schedule-target", "a target", "Target/Arn"),
	}
}

func pipeRows() []*c.Row {
	return []*c.Row{
		inOwnRegion("pipe-source", "a source", "Source"),
		inOwnRegion("pipe-target", "a target", "Target"),
	}
}

func listenerRows() []*c.Row {
	return []*c.Row{
		inOwnRegion("listener-certificate", "a certificate", "Certificates/*/CertificateArn"),
	}
}

func apiGatewayDomainRows() []*c.Row {
	return []*c.Row{
		inOwnRegion("regional-certificate", "a certificate", "RegionalCertificateArn"),
	}
}

func domainRows() []*c.Row {
	return []*c.Row{
		inOwnRegion("http-certificate", "a certificate", "DomainNameConfigurations/*/CertificateArn"),
	}
}

func webACLRows() []*c.Row {
	return []*c.Row{
		{Name: "cloudfront-scope", Source: c.Preflight, In: "Scope", Says: "What has `Scope` CLOUDFRONT in WAF is deployed in " + globalRegion, Check: checkGlobalScope},
	}
}

func globalTableRows() []*c.Row {
	return []*c.Row{
		{Name: "own-replica", Source: c.Preflight, In: "Replicas", Says: "A global table has a replica in the stack's region", Check: checkOwnReplica},
	}
}

func inOwnRegion(name, noun, path string, when ...c.Condition) *c.Row {
	return &c.Row{
		Name: name, Source: c.Preflight, In: path, When: when, Says: "`" + c.Label(path) + "` names " + noun + " in the stack's region",
		Check: func(p c.Pass, v eval.Value) { refuseForeign(p, v, noun, regionOf) },
	}
}

// refuseForeign reports a value that names another region than the stack's.
func refuseForeign(p c.Pass, v eval.Value, noun string, regionIn func(c.Pass, eval.Value) string) {
	if len(p.Env.Regions()) == 0 {
		return
	}
	if named := regionIn(p, v); named != "" {
		if own, ok := p.Env.Region(); ok && own != named {
			p.Refuse(v, "has %s in %s, but is deployed in %s", noun, named, elsewhere(p, named)).
				Help("use one in the stack's region: write ${AWS::Region} in a !Sub, or look it up in a mapping")
		}
	}
}

// elsewhere names where the stack is deployed, other than in one region. Of several, the finding's assumption says which.
func elsewhere(p c.Pass, other string) string {
	var others []string
	for _, own := range p.Env.Regions() {
		if own != other {
			others = append(others, own)
		}
	}
	return wording.Or(others)
}

// regionOfImage returns the region of an image in ECR, or "".
func regionOfImage(p c.Pass, v eval.Value) string {
	for _, part := range p.Env.Resolve(v.Symbolic()) {
		if _, rest, found := strings.Cut(part.Text, ".dkr.ecr."); found && part.Kind == eval.Literal {
			if name, _, whole := strings.Cut(rest, "."); whole && region.IsWellFormed(name) {
				return name
			}
		}
	}
	return ""
}

func checkGlobalScope(p c.Pass, scope eval.Value) {
	if len(p.Env.Regions()) == 0 || !isUsual(p.Pass, scope) || scope.Is("CLOUDFRONT") != eval.Yes {
		return
	}
	if own, ok := p.Env.Region(); ok && missesGlobalRegion(own) {
		p.Refuse(scope, "has Scope CLOUDFRONT, which only %s takes, but is deployed in %s", globalRegion, elsewhere(p, globalRegion)).
			Help("deploy it from a stack in %s, and pass its ARN in", globalRegion)
	}
}

func checkOwnReplica(p c.Pass, replicas eval.Value) {
	own, ok := p.Env.Region()
	if ok && replicas.AnyAt("*/Region", func(v eval.Value) eval.Truth { return v.Is(own) }) == eval.No && replicas.Empty() == eval.No {
		p.Refuse(replicas, "has no replica in %s, where it is deployed", own).Help("add one with Region: !Ref AWS::Region")
	}
}
