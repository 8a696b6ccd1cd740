package function

import (
	"slices"
	"strconv"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/network"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const snapStartGuide = "[Lambda guide: SnapStart](https://docs.aws.amazon.com/lambda/latest/dg/snapstart.html)"

var (
	isImage    = c.Is("PackageType", "Image")
	snapStarts = c.When(c.Is("SnapStart/ApplyOn", "PublishedVersions"))
	onDemand   = c.Unset("/CapacityProviderConfig")
)

var _ = c.Add(&Family, "function-invalid", report.Error, functionTables...)

var functionTables = []c.Table{
	{Service: "Lambda", Noun: "function", Types: []string{stack.FunctionType}, Rows: functionRows},
	{Service: "Lambda", Noun: "invoke configuration", Types: []string{"AWS::Lambda::EventInvokeConfig"}, Rows: invokeConfigurationRows},
	{Service: "Lambda", Noun: "function URL", Types: []string{stack.FunctionURLType}, Rows: functionURLRows},
	firstRun,
}

func functionRows() []*c.Row {
	return []*c.Row{
		{Name: "image-settings", Source: c.CfnLint("E3685"), When: c.When(isImage), Forbids: []string{"Handler", "Runtime", "Layers"}},
		{Name: "image-signing", Source: c.Preflight, When: c.When(isImage), Forbids: []string{"CodeSigningConfigArn"}},
		{Name: "image-missing", Source: c.Preflight, In: "Code", When: c.When(c.Is("/PackageType", "Image"), notBuilt), Needs: []string{"ImageUri"}},
		{Name: "image-registry", Source: c.Preflight, In: "Code/ImageUri", When: c.When(notBuilt), Check: imageRegistry,
			Says: "An image lies in a private ECR repository, and is not named by a FIPS endpoint"},
		{Name: "image-tag", Source: "inferred from aws-samples/bedrock-access-gateway#205", Severity: report.Warning, In: "Code/ImageUri",
			When: c.When(notBuilt), Check: imageTag, Says: "An image's address ends with a tag or a digest"},
		{Name: "zip-image", Source: c.Preflight, When: c.When(c.Is("PackageType", "Zip").ByDefault()), Forbids: []string{"Code/ImageUri", "ImageConfig"},
			Help: "remove it, or set PackageType to Image and remove Handler and Runtime"},
		{Name: "inline-runtime", Source: c.CfnLint("E3677"), In: "Code/ZipFile", Check: inlineRuntime,
			Says: "Inline code needs a Node.js or Python runtime"},
		{Name: "inline-alone", Source: c.Preflight, In: "Code", When: c.When(c.Quietly(c.Set("ZipFile"))), Apart: []string{"ZipFile", "S3Bucket", "S3Key", "S3ObjectVersion"},
			Says: "Inline code takes no location in S3"},
		{Name: "code-location", Source: c.Preflight, In: "Code", When: c.When(c.Holds("", hasNoInlineCode)), Together: []string{"S3Bucket", "S3Key"}},
		{Name: "environment-size", Source: c.Preflight, CfnLint: []string{"E3697"}, In: "Environment/Variables", Check: environmentSize,
			Says: "The environment takes at most 4,096 bytes as JSON"},
		{Name: "memory", Source: c.Preflight, In: "MemorySize", When: c.When(onDemand), Check: memory,
			Says: "`MemorySize` is at most 10,240 without a capacity provider"},
		{Name: "log-level", Source: c.Preflight, CfnLint: []string{"E3696"}, In: "LoggingConfig", When: c.When(c.Holds("LogFormat is not JSON", logsText)),
			Forbids: []string{"ApplicationLogLevel", "SystemLogLevel"}, Help: "set LogFormat to JSON, or remove the level"},
		{Name: "log-group", Source: c.Preflight, In: "LoggingConfig/LogGroup", Check: logGroup,
			Says: "The log group's name is made of letters, digits and `._/#-`, and does not start with `aws/`"},
		{Name: "snapstart-runtime", Source: snapStartGuide, CfnLint: []string{"E2530"}, When: snapStarts, Check: snapStartRuntime,
			Says: "SnapStart needs Java 11, Python 3.12, .NET 8 or later"},
		{Name: "snapstart-files", Source: snapStartGuide, When: snapStarts, Forbids: []string{"FileSystemConfigs"}, Help: "remove the file system, or SnapStart"},
		{Name: "snapstart-storage", Source: snapStartGuide, When: snapStarts, Key: "EphemeralStorage/Size", Range: c.AtMost(512), Help: "use 512, or remove SnapStart"},
		{Name: "runtime-version", Source: c.Preflight, In: "RuntimeManagementConfig", When: c.When(c.Is("UpdateRuntimeOn", "Manual")), Needs: []string{"RuntimeVersionArn"}},
		{Name: "vpc-half", Source: c.Preflight, In: "VpcConfig", Check: wholeVPC, Says: "`VpcConfig` has both subnets and security groups, or neither"},
		{Name: "vpc-mixed", Source: c.Preflight, In: "VpcConfig", Check: oneVPC, Says: "The subnets and security groups belong to one VPC"},
		{Name: "files-without-vpc", Source: c.Preflight, In: "FileSystemConfigs", When: c.When(onDemand), Check: mountsFromVPC, Says: "`FileSystemConfigs` needs `VpcConfig`"},
		{Name: "dead-letters", Source: c.Preflight, In: "DeadLetterConfig/TargetArn", Check: destination("dead letters", "a queue or a topic", "sqs", "sns"),
			Says: "Dead letters go to a standard queue or topic"},
	}
}

func invokeConfigurationRows() []*c.Row {
	return []*c.Row{
		{Name: "on-success", Source: c.Preflight, In: "DestinationConfig/OnSuccess/Destination",
			Check: destination("successful calls", "a queue, a topic, a function or an event bus", "sqs", "sns", "lambda", "events"),
			Says:  "`OnSuccess` goes to a standard queue or topic, a function or an event bus"},
		{Name: "on-failure", Source: c.Preflight, In: "DestinationConfig/OnFailure/Destination",
			Check: destination("failed calls", "a queue, a topic, a function, an event bus or a bucket", "sqs", "sns", "lambda", "events", "s3"),
			Says:  "`OnFailure` goes to one of those, or to a bucket"},
	}
}

func functionURLRows() []*c.Row {
	return []*c.Row{
		{Name: "cors-wildcard", Source: c.Preflight, In: "Cors", Check: corsWildcard, Says: "A URL's `AllowOrigins` and `AllowMethods` hold `*` or names, not both"},
		{Name: "url-latest", Source: c.Preflight, Key: "Qualifier", Refuses: []string{"$LATEST"}, Help: "remove Qualifier: a URL without one calls $LATEST"},
	}
}

func memory(p c.Pass, size eval.Value) {
	const most = 10_240
	if megabytes, known := size.Int(); known && megabytes > most {
		p.Refuse(size, "has a MemorySize of %d MB, above the limit of %d", megabytes, most).
			Help("use %d or less: only a function with a CapacityProviderConfig may have more", most)
	}
}

// logsText answers whether a function logs plain text. On a capacity provider the default is JSON.
func logsText(p c.Pass, config eval.Value) eval.Truth {
	format := config.Get("LogFormat")
	if format.Absent() {
		return eval.Is(p.Owner.Get("CapacityProviderConfig").Absent())
	}
	return format.Is("Text")
}

func logGroup(p c.Pass, name eval.Value) {
	p.Parse(name, "a log group name", func(text string) *fault.Fault {
		word := fault.Word{Text: text}
		if strings.HasPrefix(text, "aws/") {
			return fault.At(word.Slice(0, len("aws/")), "starts with aws/, which AWS reserves").Advise("start it with /aws/, or with a prefix of your own")
		}
		if at := c.Whole(`[\w./#\x00-]*([^\w./#\x00-]).*`).FindStringSubmatchIndex(text); at != nil {
			wrong := word.Slice(at[2], at[3])
			return fault.At(wrong, "has the character %s", wrong).Advise("use only letters, digits and . _ / # -")
		}
		return nil
	})
}

func snapStartRuntime(p c.Pass, function eval.Value) {
	runtime := function.Get("Runtime")
	if name, known := runtime.Text(); known && lacksSnapStart(name) {
		p.Refuse(runtime, "has SnapStart, which its runtime %s does not support", name).
			Help("use Java 11, Python 3.12, .NET 8 or later, or remove SnapStart").Note(function.Get("SnapStart", "ApplyOn").Use(), "SnapStart is turned on here")
	}
}

func lacksSnapStart(runtime string) bool {
	for language, first := range map[string]int{"java": 11, "python3.": 12, "dotnet": 8} {
		if rest, is := strings.CutPrefix(runtime, language); is {
			major, _, _ := strings.Cut(strings.TrimPrefix(rest, "core"), ".")
			version, err := strconv.Atoi(major)
			return err == nil && version < first
		}
	}
	return startsWithAny(runtime, "nodejs", "python2", "ruby", "go1", "provided")
}

func startsWithAny(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

func wholeVPC(p c.Pass, config eval.Value) {
	for keys := range eval.Apart(p.Env, [2]string{"SubnetIds", "SecurityGroupIds"}, [2]string{"SecurityGroupIds", "SubnetIds"}) {
		if has, lacks := config.Get(keys[0]), config.Get(keys[1]); isEmpty(lacks) && hasItems(p, has) {
			p.Refuse(lacks, "has %s and no %s in VpcConfig", keys[0], keys[1]).Help("give at least one of each, or leave both empty to run outside a VPC")
		}
	}
}

func isEmpty(list eval.Value) bool { return list.Absent() || list.Empty() == eval.Yes }

// hasItems reports whether a list surely has an item, as a parameter that lists AWS's own ids must.
func hasItems(p c.Pass, list eval.Value) bool {
	if name, argument := list.Node().Call(); name == "Ref" && strings.HasPrefix(p.Env.Parameter(argument.Value()).Get("Type").Value(), "List<AWS::") {
		return true
	}
	return list.IsList() && list.Given() == eval.Yes
}

func oneVPC(p c.Pass, config eval.Value) {
	for earlier, later := range config.Pairs("SubnetIds/*", "SecurityGroupIds/*") {
		first, _ := p.Resolve(earlier, network.SubnetType, stack.SecurityGroupType)
		second, _ := p.Resolve(later, network.SubnetType, stack.SecurityGroupType)
		if first != nil && second != nil && network.OtherVPC(p.Stack, first.Get("VpcId"), second.Get("VpcId")) {
			p.Refuse(later, "uses %s and %s, which belong to different VPCs", first.ID, second.ID).
				Help("use subnets and security groups of one VPC").Note(second.Get("VpcId"), "the VPC of %s", second.ID).Note(first.Get("VpcId"), "the VPC of %s", first.ID)
		}
	}
}

func mountsFromVPC(p c.Pass, systems eval.Value) {
	config := p.Owner.Get("VpcConfig")
	if systems.Given() == eval.Yes && isEmpty(config.Get("SubnetIds")) && isEmpty(config.Get("SecurityGroupIds")) {
		p.Refuse(systems.Use(), "mounts a file system and is in no VPC").Help("add a VpcConfig with subnets from which the mount targets can be reached")
	}
}

// destination returns the check that an ARN is of one of some services, and of no FIFO queue or topic.
func destination(what, allowed string, services ...string) func(c.Pass, eval.Value) {
	return func(p c.Pass, arn eval.Value) {
		if service := p.ServiceOf(arn); service != "" && !slices.Contains(services, service) {
			p.Refuse(arn, "sends %s to %s, which is not %s", what, arn, allowed).Help("give the ARN of %s", allowed)
		} else if p.NamesFIFO(arn) == eval.Yes {
			p.Refuse(arn, "sends %s to %s, which is FIFO", what, arn).Help("use a standard queue or topic")
		}
	}
}

func corsWildcard(p c.Pass, cors eval.Value) {
	for key := range eval.Apart(p.Env, "AllowOrigins", "AllowMethods") {
		for item := range cors.All(key + "/*") {
			if item.Is("*") == eval.Yes && cors.Get(key).Any(func(other eval.Value) eval.Truth { return other.Is("*").Not() }) == eval.Yes {
				p.Refuse(item, "has * beside other values in %s", key).Help("keep either * or the others")
			}
		}
	}
}
