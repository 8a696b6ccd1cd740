package messaging

import (
	"maps"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/spelling"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var _ = c.Add(&Family, "topic-invalid", report.Error, topicTables...)

var topicTables = []c.Table{
	{Service: "SNS", Noun: "topic", Types: []string{stack.TopicType}, Rows: topicRows},
	{Service: "SNS", Noun: "subscription", Types: []string{"AWS::SNS::Subscription"}, Rows: subscriptionRows},
}

func topicRows() []*c.Row {
	return []*c.Row{
		{Name: "name-characters", Source: c.Preflight, In: "TopicName", Check: nameCharacters, Says: "The name is made of letters, digits, `-` and `_`, but for `.fifo`"},
		{Name: "name-suffix", Source: c.Preflight, In: "TopicName", Check: fifoName("FifoTopic"),
			Says: "The name, if there is one, ends in `.fifo` if and only if `FifoTopic` is true"},
		{Name: "fifo-only", Source: c.Preflight, When: standard("FifoTopic"), Forbids: []string{"ArchivePolicy/MessageRetentionPeriod", "FifoThroughputScope"}},
		{Name: "deduplication", Source: c.Preflight, When: standard("FifoTopic"), Key: "ContentBasedDeduplication", Refuses: []string{"true"}},
		{Name: "archive", Source: c.Preflight, In: "ArchivePolicy", Key: "MessageRetentionPeriod", Range: c.Between(1, 365)},
		{Name: "display-name", Source: c.Preflight, Key: "DisplayName", Length: c.AtMost(100)},
		{Name: "own-subscription", Source: c.Preflight, CfnLint: []string{"W3694"}, In: "Subscription/*",
			Check: func(p c.Pass, subscription eval.Value) { delivery(p, subscription, p.Owner.IsFIFO) },
			Says:  "An entry of `Subscription` has an endpoint that fits its protocol and its topic"},
	}
}

func subscriptionRows() []*c.Row {
	return []*c.Row{
		{Name: "endpoint", Source: c.Preflight, CfnLint: []string{"W3694"},
			Check: func(p c.Pass, subscription eval.Value) {
				delivery(p, subscription, func() eval.Truth { return p.NamesFIFO(subscription.Get("TopicArn")) })
			},
			Says: "The endpoint fits the protocol. A FIFO topic feeds only queues, and a FIFO queue needs a FIFO topic"},
		{Name: "raw-delivery", Source: c.Preflight, When: c.When(c.Is("Protocol", "lambda", "email", "email-json", "sms", "application")),
			Key: "RawMessageDelivery", Refuses: []string{"true"}, Help: "remove RawMessageDelivery, which is only for sqs, http, https and firehose"},
		{Name: "firehose-role", Source: c.Preflight, When: c.When(c.Is("Protocol", "firehose")), Needs: []string{"SubscriptionRoleArn"},
			Help: "add the SubscriptionRoleArn of a role that sns.amazonaws.com can assume, and that may write to the stream"},
		{Name: "not-json", Source: c.API("sns Subscribe"), Check: documents("RedrivePolicy", "DeliveryPolicy"), Says: "A policy that is written as text is JSON"},
		{Name: "redrive-target", Source: c.Preflight, In: "RedrivePolicy", When: notEmpty, Needs: []string{"deadLetterTargetArn"}},
		{Name: "dead-letters", Source: c.Preflight, In: "RedrivePolicy/deadLetterTargetArn",
			Check: func(p c.Pass, arn eval.Value) { deadLetterQueue(p, arn) }, Says: "Dead letters go to the ARN of a queue"},
		{Name: "retries", Source: c.Preflight, In: retryPolicy, Key: "numRetries", Range: c.Between(0, 100)},
		{Name: "shortest-delay", Source: c.Preflight, In: retryPolicy, Key: "minDelayTarget", Range: c.Between(1, 3600)},
		{Name: "longest-delay", Source: c.Preflight, In: retryPolicy, Key: "maxDelayTarget", Range: c.AtMost(3600)},
		{Name: "delay-order", Source: c.Preflight, In: retryPolicy, Ascending: []string{"minDelayTarget", "maxDelayTarget"}},
	}
}

const retryPolicy = "DeliveryPolicy/healthyRetryPolicy"

// endpointForm is what a protocol takes: an ARN in a service, an address with a scheme, or a text with a mark in it.
type endpointForm struct{ noun, service, scheme, mark string }

var endpointForms = map[string]endpointForm{
	"sqs":         {noun: "the ARN of a queue", service: "sqs"},
	"lambda":      {noun: "the ARN of a function", service: "lambda"},
	"firehose":    {noun: "the ARN of a Firehose stream", service: "firehose"},
	"application": {noun: "the ARN of a platform endpoint", service: "sns"},
	"http":        {noun: "an http:// address", scheme: "http://"},
	"https":       {noun: "an https:// address", scheme: "https://"},
	"email":       {noun: "an email address", mark: "@"},
	"email-json":  {noun: "an email address", mark: "@"},
	"sms":         {noun: "a phone number"},
}

func delivery(p c.Pass, subscription eval.Value, topicIsFIFO func() eval.Truth) {
	written, endpoint := subscription.Get("Protocol"), subscription.Get("Endpoint")
	protocol, _ := written.Text()
	protocol = strings.ToLower(protocol)
	switch form, known := endpointForms[protocol]; {
	case protocol == "":
	case !known:
		p.RefuseUnknown(written, "the protocol", spelling.Guess(protocol, slices.Sorted(maps.Keys(endpointForms))))
	case form.refuses(p, endpoint):
		// The endpoint is not quoted, since an address may hold a password.
		finding := p.Refuse(endpoint, "has the protocol %s, and an endpoint that is not %s", protocol, form.noun).Help("give %s, or change the protocol", form.noun)
		p.OfferARN(finding.RootCause(), endpoint, form.service)
	case protocol != "sqs" && topicIsFIFO() == eval.Yes:
		p.Refuse(written, "delivers by %s from a FIFO topic, which feeds only queues", protocol).Help("subscribe a queue and read from that, or use a standard topic")
	case protocol == "sqs" && p.NamesFIFO(endpoint) == eval.Yes && topicIsFIFO() == eval.No:
		p.Refuse(endpoint, "feeds a FIFO queue from a standard topic").Help("make the topic FIFO too, or use a standard queue")
	}
}

// refuses reports whether an endpoint is surely not of the form.
func (f endpointForm) refuses(p c.Pass, endpoint eval.Value) bool {
	text, plain := p.PlainText(endpoint)
	switch id := p.Identify(endpoint.Symbolic()); {
	case id.Form == stack.AsARN:
		return f.service == "" || id.Service != "" && id.Service != f.service
	case f.service != "":
		return p.IsNoARN(endpoint)
	case f.scheme != "":
		return c.LacksPrefix(c.Picked(p.Env, endpoint), f.scheme)
	}
	return plain && !strings.Contains(text, f.mark)
}
