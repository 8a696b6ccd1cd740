package gateway

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/tree"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	stageType   = "AWS::ApiGateway::Stage"
	stageV2Type = "AWS::ApiGatewayV2::Stage"
)

var stageTables = []c.Table{
	{Service: apiGateway, Noun: "stage", Types: []string{stageType}, Rows: func() []*c.Row { return stageRows("stage", "") }},
	{Service: apiGateway, Noun: "stage", Types: []string{stageType}, Others: []string{stack.APIDeploymentType, stageV2Type}, Rows: restStageRows},
	{
		Service: apiGateway, Noun: "deployment", Types: []string{stack.APIDeploymentType},
		Rows: func() []*c.Row { return stageRows("deployment", "StageDescription/") },
	},
	{Service: apiGateway, Noun: "stage", Types: []string{stageV2Type}, Rows: stageV2Rows},
}

func restStageRows() []*c.Row {
	return []*c.Row{
		{Name: "deployment-missing", Source: c.API("apigateway CreateStage"), Needs: []string{"DeploymentId"},
			Help: "add DeploymentId, with a Ref to an " + stack.APIDeploymentType},
		{Name: "deployment-api", Source: c.CfnLint("E3698"), In: "DeploymentId", Check: sameAPI("RestApiId", "deployment", stack.APIDeploymentType),
			Says: "A stage and its deployment belong to one API"},
		{Name: "stage-twice", Source: c.Report("jacob-meacham/serverless-plugin-bind-deployment-id#3"), In: "StageName", Check: notMadeByDeployment,
			Says: "A stage's deployment does not create a stage of the same name"},
		{Name: "variable-name", Source: c.API("apigateway CreateStage"), In: "Variables", Check: variableNames, Says: "The name of a stage variable is made of letters, digits and `_`"},
		{Name: "stage-name", Source: c.API("apigateway CreateStage"), Types: []string{stageType, stack.APIDeploymentType, stageV2Type}, In: "StageName", Check: stageName,
			Says: "A stage's name is made of letters, digits, `-` and `_`, or is `$default` on an HTTP or WebSocket API"},
	}
}

func stageV2Rows() []*c.Row {
	return []*c.Row{
		{Name: "v2-log-format", Source: c.Preflight, In: "AccessLogSettings/Format", Check: logFormat, Says: "The access log of an HTTP or WebSocket stage holds the request's id"},
		{Name: "v2-log-destination", Source: c.Preflight, In: "AccessLogSettings/DestinationArn", When: c.When(isHTTP), Check: logDestination(false),
			Says: "The access log of an HTTP stage goes to a log group"},
	}
}

// stageRows returns the rows for the settings of a REST stage, which a deployment can also hold.
func stageRows(noun, in string) []*c.Row {
	return []*c.Row{
		{Name: noun + "-setting-path", Source: c.CfnLint("E3723"), CfnLint: []string{"E3723", "E3031"}, In: in + "MethodSettings/*", Check: settingPath,
			Says: "The path of a " + noun + "'s method setting starts with `/`, if the entry sets anything"},
		{Name: noun + "-cache", Source: c.Preflight, In: in + "MethodSettings/*", Key: "CacheTtlInSeconds", Range: c.AtMost(3600)},
		{Name: noun + "-log-format", Source: c.Preflight, In: in + "AccessLogSetting/Format", Check: logFormat,
			Says: "The access log format of a " + noun + " has `$context.requestId` or `$context.extendedRequestId`"},
		{Name: noun + "-log-destination", Source: c.Preflight, In: in + "AccessLogSetting/DestinationArn", Check: logDestination(true),
			Says: "The access log of a " + noun + " goes to a log group, or to a Firehose stream named `amazon-apigateway-...`"},
	}
}

func stageName(p c.Pass, name eval.Value) {
	if text, plain := p.PlainText(name); plain && !c.Whole(`[\w-]+`).MatchString(text) && (text != "$default" || !p.Owner.Is(stageV2Type)) {
		p.Refuse(name, "has the StageName %s, with a character that a stage's name cannot have", name).Help("use only letters, digits, - and _")
	}
}

func settingPath(p c.Pass, setting eval.Value) {
	path := setting.Get("ResourcePath")
	if !c.LacksPrefix(path.Symbolic(), "/") {
		return
	}
	for key, value := range setting.Fields() {
		if key.Text != "ResourcePath" && key.Text != "HttpMethod" && value.Present() {
			finding := p.Refuse(path, "has a method setting whose ResourcePath %s does not start with a slash", path).
				Help("write /* for every path, or a path such as /~1items, in which ~1 stands for each of its slashes")
			if p.Owner.Is(stageType) {
				finding.ReleasedAs("property-value")
			}
		}
	}
}

func logFormat(p c.Pass, format eval.Value) {
	p.Parse(format, "an access log format", func(text string) *fault.Fault {
		if text == "" || fault.HasHole(text) || strings.Contains(text, "$context.requestId") || strings.Contains(text, "$context.extendedRequestId") {
			return nil
		}
		return fault.At(fault.Word{}, "lacks the request's id").Advise("add $context.requestId or $context.extendedRequestId")
	})
}

func logDestination(takesFirehose bool) func(c.Pass, eval.Value) {
	const prefix = "amazon-apigateway-"
	return func(p c.Pass, destination eval.Value) {
		switch service := p.ServiceOf(destination); {
		case service == "firehose" && takesFirehose:
			if arn, _ := p.ARNOf(destination.Symbolic()); c.LacksPrefix(arn.Resource, "deliverystream/"+prefix) {
				p.Refuse(destination, "sends its access log to a Firehose stream whose name does not start with %s", prefix).Help("name the stream %sNAME", prefix)
			}
		case service != "" && service != "logs":
			p.Refuse(destination, "sends its access log to %s, which is no log group", destination).Help("give the ARN of a log group")
		}
	}
}

func notMadeByDeployment(p c.Pass, name eval.Value) {
	deployment, _ := p.Resolve(p.Owner.Get("DeploymentId"), stack.APIDeploymentType)
	if deployment != nil && !deployment.Generated() && name.Equals(deployment.Get("StageName")) == eval.Yes {
		p.Refuse(name.Use(), "is named %s, like the stage that its deployment %s creates first", name, deployment.ID).
			Help("remove StageName from %s", deployment.ID).Note(deployment.Get("StageName").Use(), "the other stage")
	}
}

func variableNames(p c.Pass, variables eval.Value) {
	for name, value := range variables.Fields() {
		if value.Present() && !c.Whole(`\w+`).MatchString(name.Text) && !tree.IsDirective(name.Text) {
			p.Refuse(name, "has the variable %s, with a character that its name cannot have", name).Help("use only letters, digits and _")
		}
	}
}
