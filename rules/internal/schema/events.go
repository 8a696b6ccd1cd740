package schema

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/model/spec"
	"github.com/deploylint/deploylint/internal/text/spelling"
	"github.com/deploylint/deploylint/internal/text/tree"
)

// stateMachine is the expert on SAM's state machines.
type stateMachine struct {
	noExpert
	walker *walker
}

func (m stateMachine) judgeMap(v eval.Value, _ *spec.Schema) {
	if len(m.walker.steps) == 0 {
		m.walker.events(v)
	}
}

// events judges the values of SAM's events for which its schema takes any text, and the service does not.
func (w *walker) events(properties eval.Value) {
	if w.rewritten || !strings.HasPrefix(w.resource.Type, sam.TypePrefix) || properties.Node().Get("Events") == nil {
		return
	}
	for range w.Env.Scenarios() {
		for name, event := range properties.Get("Events").Fields() {
			switch kind, _ := event.Get("Type").Text(); kind {
			case "Api", "HttpApi":
				if !w.hasOwnDefinition(event.Node().Get("Properties", "RestApiId")) {
					w.eventMethod(name.Text, event.Get("Properties", "Method"))
				}
			case "SQS", "Kinesis", "DynamoDB", "MSK", "MQ", "DocumentDB", "SNS":
				for arn := range event.Get("Properties").All("Queue", "Stream", "Broker", "Cluster", "Topic") {
					w.eventSource(name.Text, arn)
				}
			}
		}
	}
}

// hasOwnDefinition reports whether a REST API's definition is not SAM's to write. An event's Method then only
// narrows a permission, and may be *.
func (w *walker) hasOwnDefinition(id *tree.Node) bool {
	api := w.Root.Get("Resources", id.Value()+id.Get("Ref").Value(), "Properties")
	return api.Get("DefinitionBody") != nil || api.Get("DefinitionUri") != nil
}

func (w *walker) eventMethod(event string, method eval.Value) {
	verbs := []string{"get", "post", "put", "patch", "delete", "head", "options", "any"}
	text, literal := method.Literal()
	// Beside a definition of the author's own, * only widens the permission.
	if text = strings.ToLower(text); !literal || text == "" || text == "*" || slices.Contains(verbs, text) || text == sam.AnyMethod || hasFrameworkVariable(text) {
		return
	}
	w.report(fault{rule: propertyValue, kind: "enum", at: method, help: spelling.Guess(text, verbs).Help(),
		message: fmt.Sprintf("event %s of %s has the Method %s, which API Gateway does not have, so %s", event, w.resource.ID, method, fails)})
}

func (w *walker) eventSource(event string, arn eval.Value) {
	text, literal := arn.Literal()
	// A variable is a forgotten Fn::Sub, which is another mistake.
	if !literal || text == "" || strings.HasPrefix(text, "arn:") || strings.Contains(text, "${") {
		return
	}
	w.report(fault{rule: propertyValue, at: arn, help: "write an ARN, or get one from a resource, as in !GetAtt Queue.Arn",
		message: fmt.Sprintf("event %s of %s has the source %s, which is plain text and no ARN, so %s", event, w.resource.ID, arn, fails)})
}
