package cognito

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	userPoolType       = "AWS::Cognito::UserPool"
	roleAttachmentType = "AWS::Cognito::IdentityPoolRoleAttachment"
	providerType       = "AWS::Cognito::UserPoolIdentityProvider"
)

var clientAttributes = c.Table{Service: "Cognito", Noun: "client", Types: []string{"AWS::Cognito::UserPoolClient"}, Rows: clientAttributesRows}

func clientAttributesRows() []*c.Row {
	return []*c.Row{
		{Name: "write-verified", Source: c.Preflight, Key: "WriteAttributes/*", Refuses: []string{"email_verified", "phone_number_verified", "sub"},
			Help: "remove it: only Cognito writes that attribute"},
		{Name: "attribute-prefix", Source: c.Preflight, Check: c.At(hasPrefix, "ReadAttributes/*", "WriteAttributes/*"), Says: "A client names a custom attribute with `custom:`"},
	}
}

var poolSettings = c.Table{
	Service: "Cognito", Noun: "user pool", Types: []string{userPoolType}, Nouns: map[string]string{roleAttachmentType: "role attachment", providerType: "provider"},
	Others: []string{providerType, roleAttachmentType}, Rows: poolSettingsRows,
}

func poolSettingsRows() []*c.Row {
	return []*c.Row{
		{Name: "verified-before-update", Source: c.Preflight, Each: []string{"UserAttributeUpdateSettings/AttributesRequireVerificationBeforeUpdate/*"},
			Among: []string{"AutoVerifiedAttributes/*"}},
		{Name: "validity-twice", Source: c.Preflight, Apart: []string{"Policies/PasswordPolicy/TemporaryPasswordValidityDays", "AdminCreateUserConfig/UnusedAccountValidityDays"}},
		{Name: "email-sender-key", Source: c.Preflight, In: "LambdaConfig", When: c.When(c.Set("CustomEmailSender")), Needs: []string{"KMSKeyID"}},
		{Name: "sms-sender-key", Source: c.Preflight, In: "LambdaConfig", When: c.When(c.Set("CustomSMSSender")), Needs: []string{"KMSKeyID"}},
		{Name: "social-details", Source: c.Preflight, Types: []string{providerType}, In: "ProviderDetails", When: c.When(c.Is("/ProviderType", "Google", "Facebook", "LoginWithAmazon")),
			Needs: []string{"client_id", "client_secret", "authorize_scopes"}},
		{Name: "mapping-resolution", Source: c.Preflight, Types: []string{roleAttachmentType}, In: "RoleMappings/*", When: c.When(c.Is("Type", "Token", "Rules")),
			Needs: []string{"AmbiguousRoleResolution"}},
	}
}

func hasPrefix(p c.Pass, attribute eval.Value) {
	name, plain := p.PlainText(attribute)
	pool, _ := p.Target(p.Owner.Get("UserPoolId"))
	if plain && pool.Is(userPoolType) && !slices.Contains(standardAttributes, name) && !strings.Contains(name, ":") && pool.Get().Has(attribute, "Schema/*/Name") == eval.Yes {
		p.Refuse(attribute, "names the custom attribute %s without its prefix", name).Help("write custom:%s", name)
	}
}
