package workflow

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/asl"
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/wording"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

func resourceIsARN(p c.Pass, state asl.State) {
	resource := state.Get("Resource")
	if text, _ := resource.Literal(); strings.HasPrefix(text, "${") && strings.Index(text, "}") == len(text)-1 {
		resource = p.Owner.Get("DefinitionSubstitutions", text[2:len(text)-1])
	}
	switch identified := p.Identify(resource.Symbolic()); {
	case identified.Resource != nil && identified.Form != stack.AsARN && identified.Form != stack.UnknownForm:
		p.Refuse(resource, "gives state %s the %s of %s as its Resource, where an ARN belongs", state.Name, identified.Form, identified.Resource.Source.ID).
			Help("write !GetAtt %s.Arn", identified.Resource.ID)
	case c.LacksPrefix(p.Env.Resolve(resource.Symbolic()), "arn:"):
		p.Refuse(resource, "gives state %s the Resource %s, which is no ARN", state.Name, resource).
			Help("write the ARN of a function or activity, or of an integration such as arn:aws:states:::lambda:invoke")
	}
}

// requiredParameters holds what the common integrations need. Source: cdk-preflight 0.0.143.
var requiredParameters = map[string]string{
	"lambda:invoke": "FunctionName", "sqs:sendMessage": "QueueUrl MessageBody", "sns:publish": "Message",
	"dynamodb:putItem": "TableName Item", "dynamodb:getItem": "TableName Key", "dynamodb:updateItem": "TableName Key",
	"dynamodb:deleteItem": "TableName Key", "states:startExecution": "StateMachineArn", "events:putEvents": "Entries",
	"ecs:runTask": "TaskDefinition", "glue:startJobRun": "JobName",
}

func integration(p c.Pass, state asl.State) {
	call, ok := state.Integration()
	if !ok {
		return
	}
	immediate := []string{"lambda", "sns", "sqs", "dynamodb", "events", "apigateway", "aws-sdk"}
	if strings.HasPrefix(call.Pattern, "sync") && slices.Contains(immediate, call.Service) {
		p.Refuse(state.Get("Resource"), "waits with .%s for %s in state %s, which has no job to wait for", call.Pattern, call.Service, state.Name).
			Help("remove .%s: the call returns its result", call.Pattern)
	}
	name, input := call.Service+":"+call.Action, state.Input()
	missing := slices.DeleteFunc(strings.Fields(requiredParameters[name]), func(key string) bool {
		return !input.Get(key).Absent() || !input.Get(key+".$").Absent()
	})
	if len(missing) > 0 && !hasStrayField(state) {
		p.Refuse(input, "calls %s without %s in state %s", name, wording.And(missing), state.Name).
			Help("add %s to the state's Parameters, or in JSONata its Arguments", wording.And(missing))
	}
}

func distributed(state asl.State) (configuration eval.Value, is bool) {
	configuration = state.Get("ItemProcessor", "ProcessorConfig")
	return configuration, configuration.Get("Mode").Is("DISTRIBUTED") == eval.Yes
}

func express(p c.Pass, state asl.State) {
	const help = "make the machine STANDARD, or do without it"
	resource := state.Get("Resource")
	arn, _ := p.ARNOf(c.Picked(p.Env, resource))
	if call, _ := state.Integration(); call.Pattern != "" {
		p.Refuse(resource, "is EXPRESS, and waits with .%s in state %s", call.Pattern, state.Name).Help(help)
	} else if strings.HasPrefix(arn.Resource.Head(), "activity:") {
		p.Refuse(resource, "is EXPRESS, and uses an activity in state %s", state.Name).Help(help)
	} else if configuration, is := distributed(state); is {
		p.Refuse(configuration.Get("Mode"), "is EXPRESS, and has the distributed map %s", state.Name).Help(help)
	}
}

func executionType(p c.Pass, state asl.State) {
	if configuration, is := distributed(state); is && configuration.Get("ExecutionType").Absent() {
		p.Refuse(configuration, "has the distributed map %s without an ExecutionType", state.Name).Help("add ExecutionType: STANDARD or EXPRESS")
	}
}

func tableCall(p c.Pass, state asl.State) {
	if call, _ := state.Integration(); call.Service == "dynamodb" && c.Whole(`query|scan|(batch|transact)[A-Za-z]+`).MatchString(call.Action) {
		p.Refuse(state.Get("Resource"), "calls dynamodb:%s in state %s, which has no integration of its own", call.Action, state.Name).
			Help("write aws-sdk:dynamodb:%s", call.Action)
	}
}
