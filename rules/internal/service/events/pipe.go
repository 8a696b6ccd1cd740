package events

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/stack"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const pipeType = "AWS::Pipes::Pipe"

var pipes = c.Table{Service: "EventBridge", Noun: "pipe", Types: []string{pipeType}, Rows: pipeSettingsRows}

func pipeSettingsRows() []*c.Row {
	return []*c.Row{
		{Name: "pipe-source", Source: c.Preflight, Check: pipeSource,
			Says: "A pipe's `SourceParameters` fit its source, and a Kinesis or DynamoDB stream has its block"},
		{Name: "pipe-target", Source: c.Preflight, Check: pipeTarget, Says: "A pipe's `TargetParameters` fit its target, which is no FIFO topic"},
		{Name: "pipe-batch", Source: c.Preflight, In: "SourceParameters", Check: pipeBatch, Says: "A pipe's batch to SQS, SNS or a bus is at most 10"},
		{Name: "pipe-enrichment", Source: c.Preflight, In: "Enrichment", Check: pipeEnrichment,
			Says: "Only Lambda, Step Functions, API Gateway or an API destination enriches"},
		{Name: "pipe-variable", Source: c.Preflight, Check: pipeVariables, Says: "A pipe's `InputTemplate` uses no variable of rules, `<aws.events.…>`"},
	}
}

var sourceBlocks = blocks{
	"KinesisStreamParameters": {"kinesis"}, "DynamoDBStreamParameters": {"dynamodb"}, "SqsQueueParameters": {"sqs"},
	"ManagedStreamingKafkaParameters": {"kafka"}, "ActiveMQBrokerParameters": {"mq"}, "RabbitMQBrokerParameters": {"mq"},
}

var targetBlocks = blocks{
	"LambdaFunctionParameters": {"lambda"}, "StepFunctionStateMachineParameters": {"states"}, "KinesisStreamParameters": {"kinesis"},
	"EcsTaskParameters": {"ecs"}, "BatchJobParameters": {"batch"}, "SqsQueueParameters": {"sqs"}, "EventBridgeEventBusParameters": {"events"},
	"HttpParameters": {"events", "execute-api"}, "RedshiftDataParameters": {"redshift", "redshift-serverless"},
	"SageMakerPipelineParameters": {"sagemaker"}, "CloudWatchLogsParameters": {"logs"}, "TimestreamParameters": {"timestream"},
}

func pipeSource(p c.Pass, pipe eval.Value) {
	service, parameters := p.ServiceOf(pipe.Get("Source")), pipe.Get("SourceParameters")
	if sourceBlocks.refuseOthers(p, parameters, "source", service) {
		return
	}
	if block := map[string]string{"kinesis": "KinesisStreamParameters", "dynamodb": "DynamoDBStreamParameters"}[service]; block != "" && parameters.Get(block).Absent() {
		p.Refuse(pipe.Get("Source").Use(), "reads a stream with no %s", block).Help("add SourceParameters.%s, with a StartingPosition", block)
	}
}

func pipeTarget(p c.Pass, pipe eval.Value) {
	target := pipe.Get("Target")
	service := p.ServiceOf(target)
	targetBlocks.refuseOthers(p, pipe.Get("TargetParameters"), "target", service)
	if service == "sns" && p.NamesFIFO(target) == eval.Yes {
		p.Refuse(target, "sends to a FIFO topic").Help("send to a standard topic, or to a FIFO queue")
	}
}

func pipeBatch(p c.Pass, parameters eval.Value) {
	const most = 10
	target := p.Owner.Get("Target")
	if service := p.ServiceOf(target); service != "sqs" && service != "sns" && service != "events" {
		return
	}
	for size := range parameters.All("*/BatchSize") {
		if count, _ := size.Int(); count > most {
			p.Refuse(size, "reads batches of %d, and its target takes at most %d at a time", count, most).
				Help("lower BatchSize to %d", most).Note(target.Use(), "the target")
		}
	}
}

func pipeEnrichment(p c.Pass, enrichment eval.Value) {
	id := p.Identify(enrichment.Symbolic())
	if id.Form == stack.AsARN && (id.Type == busType || !slices.Contains([]string{"", "lambda", "states", "execute-api", "events"}, id.Service)) {
		p.Refuse(enrichment, "is enriched by %s, which cannot answer it", enrichment).
			Help("give a function, a state machine, an API Gateway route or an API destination")
	}
}

func pipeVariables(p c.Pass, pipe eval.Value) {
	for template := range pipe.All("TargetParameters/InputTemplate", "EnrichmentParameters/InputTemplate") {
		p.Parse(template, "an InputTemplate", func(text string) *fault.Fault {
			return eachPlaceholder(text, func(name string, written fault.Word) *fault.Fault {
				if !strings.HasPrefix(name, "aws.events.") {
					return nil
				}
				return fault.At(written, "uses %s, a variable of rules", written).Advise("use a variable of pipes, such as <aws.pipes.event.json>, or a path such as <$.body>")
			})
		})
	}
}
