package links

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/asl"
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
)

// Definitions reads a state machine's definition from the file that it is kept in. It is unknown if it cannot be read.
type Definitions func(machine *stack.Resource) eval.Value

// task is a call that Step Functions makes itself. The parameter names its target.
type task struct {
	verb                            Verb
	action, parameter, resourceType string
}

func taskOf(call asl.Integration) (task, bool) {
	switch name := call.Service + ":" + call.Action; name {
	case "lambda:invoke":
		return task{Calls, invokeFunction, "FunctionName", stack.FunctionType}, true
	case "sqs:sendMessage":
		return task{SendsTo, "sqs:SendMessage", "QueueUrl", stack.QueueType}, true
	case "sns:publish":
		return task{SendsTo, "sns:Publish", "TopicArn", stack.TopicType}, true
	case "dynamodb:getItem":
		return task{Reads, "dynamodb:GetItem", "TableName", stack.TableType}, true
	case "dynamodb:putItem", "dynamodb:updateItem", "dynamodb:deleteItem":
		return task{WritesTo, "dynamodb:" + strings.ToUpper(call.Action[:1]) + call.Action[1:], "TableName", stack.TableType}, true
	case "states:startExecution":
		return task{Starts, "states:StartExecution", "StateMachineArn", stack.StateMachineType}, true
	case "events:putEvents":
		return task{SendsTo, "events:PutEvents", "Entries", busType}, true
	case "ecs:runTask":
		return task{Starts, "ecs:RunTask", "TaskDefinition", stack.TaskDefinitionType}, true
	case "batch:submitJob":
		return task{SendsTo, "batch:SubmitJob", "JobQueue", "AWS::Batch::JobQueue"}, true
	case "glue:startJobRun":
		return task{Starts, "glue:StartJobRun", "JobName", "AWS::Glue::Job"}, true
	case "codebuild:startBuild":
		return task{Starts, "codebuild:StartBuild", "ProjectName", projectType}, true
	case "athena:startQueryExecution":
		return task{Uses, "athena:StartQueryExecution", "WorkGroup", "AWS::Athena::WorkGroup"}, true
	case "bedrock:invokeModel":
		return task{Calls, "bedrock:InvokeModel", "ModelId", ""}, true
	}
	return task{}, false
}

// machine reads the states of one state machine.
type machine struct {
	*stack.Resource
	stack *stack.Stack
	// text is the DefinitionString, if that is where the states are.
	text eval.Value
}

// eachTask yields the links of a state machine's tasks. Where its definition cannot be read, each function among its
// substitutions is taken to be called.
func eachTask(s *stack.Stack, r *stack.Resource, definitions Definitions, yield func(Link) bool) bool {
	for range r.Scenarios() {
		m := machine{Resource: r, stack: s}
		definition := r.Get("Definition")
		if definition.Absent() {
			m.text = r.Get("DefinitionString")
			definition = m.text.Document()
		}
		if m.text.Absent() && definitions != nil {
			definition = definitions(r)
		}
		if m.text.Absent() && !definition.IsMap() && !m.eachSubstitution(yield) {
			return false
		}
		for state := range asl.States(definition) {
			for _, d := range m.drafts(state) {
				if d.finish() && !yield(d.Link) {
					return false
				}
			}
		}
	}
	return true
}

func (m machine) eachSubstitution(yield func(Link) bool) bool {
	for value := range m.Get().All("DefinitionSubstitutions/*") {
		if d := (&row{traffic: true}).draft(m.stack, m.Resource, value, value); d.finish() && d.Function != nil && !yield(d.Link) {
			return false
		}
	}
	return true
}

// drafts returns the call of a Task state, and the rule by which Step Functions waits for its end.
func (m machine) drafts(state asl.State) []*draft {
	target := state.Get("Resource")
	if !target.IsScalar() {
		return nil
	}
	d := m.draft(state, target)
	call, isIntegration := asl.IntegrationIn(d.target)
	if !isIntegration {
		d.traffic = true
		if d.resolve() != stack.FunctionType {
			return nil
		}
		return []*draft{d}
	}
	kind, known := taskOf(call)
	if !known {
		return nil
	}
	input := state.Input()
	if target = input.Get(kind.parameter); kind.parameter == "Entries" {
		if slots, _ := target.Slots(); slots > 0 {
			target = target.At(0).Get("EventBusName")
		}
	}
	d = m.draft(state, target)
	d.Verb, d.takes = kind.verb, []string{kind.resourceType}
	d.traffic = kind.action == invokeFunction && input.Get("Qualifier").Absent() && input.Get("Qualifier.$").Absent()
	d.need(kind.action)
	if d.To == nil && kind.resourceType != "" {
		d.Object = "its " + stack.TypeInWords(kind.resourceType)
	}
	if !strings.HasPrefix(call.Pattern, "sync") || !slices.Contains([]string{"states", "ecs", "batch", "codebuild"}, call.Service) {
		return []*draft{d}
	}
	wait := m.draft(state, state.Get("Resource"))
	wait.Trial = PresumablyTried
	wait.noTarget(Uses, "the rule that tells it when the job ends")
	// AWS's policies have events:DescribeRule too, but aws-samples/aws-genai-llm-chatbot deploys without it.
	wait.needAnywhere("events:PutRule", "events:PutTargets")
	return []*draft{d, wait}
}

// draft fills in a target's placeholders. The link is at the place in the template where the target is named.
func (m machine) draft(state asl.State, target eval.Value) *draft {
	d := new(row).draft(m.stack, m.Resource, state.Value, target)
	d.State = state.Name
	if state.Get("Credentials").Absent() {
		d.Access, d.Role = AsRole, m.Get("RoleArn")
	}
	if m.text.Present() {
		d.At = m.text
	}
	var pieces []eval.String
	for _, part := range d.target {
		if part.Kind != eval.Literal {
			pieces = append(pieces, eval.String{part})
			continue
		}
		for piece := range eval.SplitSub(part.Text) {
			if !piece.Variable {
				pieces = append(pieces, eval.Text(piece.Text))
				continue
			}
			value := m.Get("DefinitionSubstitutions", piece.Text)
			if pieces == nil {
				d.At = value
			}
			pieces = append(pieces, value.Symbolic())
		}
	}
	d.target = eval.Concat(pieces...)
	return d
}
