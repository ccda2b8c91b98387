# The client libraries and the OpenAPI document. These targets need Go, Node, a JDK and Maven;
# lint-clients and test-clients need micromamba too, for .NET.

.PHONY: proto-clients proto-csharp proto-openapi release-contract lint-clients test-clients

CLIENTS_BUILD := $(CURDIR)/$(BUILD)/clients
PLUGINS := $(CLIENTS_BUILD)/plugins
CONTRACT_IMAGE := proto/released.binpb
TS := clients/typescript
TS_TOOLS := $(TS)/node_modules/.package-lock.json
CLIENTS_TESTING := $(CLIENTS_BUILD)/testing/.installed
# A repository of its own keeps the tests' builds out of the user's. The flags suit short runs.
MVN := env MAVEN_OPTS="-Dmaven.repo.local=$(CLIENTS_BUILD)/m2 -XX:TieredStopAtLevel=1 -XX:+UseSerialGC" \
	mvn --batch-mode --no-transfer-progress
DOTNET_SDK := $(CLIENTS_BUILD)/dotnet/.installed
DOTNET_ENV := PATH="$(CLIENTS_BUILD)/dotnet/lib/dotnet:$$PATH" DOTNET_CLI_HOME=$(CLIENTS_BUILD)/dotnet \
	DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 \
	DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 WithoutNuGet=true
MAVEN_COPY := $(MVN) --quiet org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy
OPENAPI_GENERATOR := $(CLIENTS_BUILD)/openapi-generator-cli-7.27.0.jar
KTLINT := $(CLIENTS_BUILD)/ktlint-cli-1.8.0-all.jar
CONTRACT := $(BIN)/buf build proto --as-file-descriptor-set --output -

# A runtime must be no older than the generator of its stubs, so the Python and Java generators are
# old on purpose: they set the floors in python/pyproject.toml and java/pom.xml.
PYTHON_GENERATOR := grpcio-tools==1.62.3 protobuf==4.25.8 grpcio==1.62.3 setuptools==80.9.0
JAVA_PROTOC := com.google.protobuf:protoc:3.25.9
JAVA_GRPC := io.grpc:protoc-gen-grpc-java:1.85.1
GO_MESSAGES := google.golang.org/protobuf/cmd/protoc-gen-go@v1.36.12
GO_GRPC := google.golang.org/grpc/cmd/protoc-gen-go-grpc@v1.6.2

MAVEN_PLATFORM = $(shell uname -sm | sed 's/Linux /linux-/; s/Darwin /osx-/; s/aarch64/aarch_64/; s/arm64/aarch_64/')
PYTHON_PROTOC := $(PLUGINS)/python/bin/python -m grpc_tools.protoc
PYTHON_STUBS := clients/python/pinnacolo_client/v1

proto: proto-clients proto-csharp proto-openapi

proto-clients: $(DEV) $(PLUGINS)/.installed $(TS_TOOLS)
	export PATH="$(PLUGINS):$(CURDIR)/$(TS)/node_modules/.bin:$$PATH" \
		&& $(BIN)/buf generate proto --template clients/buf.gen.yaml \
		&& $(BIN)/buf generate --template $(TS)/buf.gen.yaml
# The messages keep the contract's own file name, so that they are the service's very classes in a
# process that has both; only their module moves. The gRPC stub is made under the new path.
	$(PYTHON_PROTOC) -I proto --python_out=$(PLUGINS) --pyi_out=$(PLUGINS) pinnacolo/v1/engine.proto
	sed "s/'pinnacolo.v1.engine_pb2'/'pinnacolo_client.v1.engine_pb2'/" \
		$(PLUGINS)/pinnacolo/v1/engine_pb2.py > $(PYTHON_STUBS)/engine_pb2.py
	cp $(PLUGINS)/pinnacolo/v1/engine_pb2.pyi $(PYTHON_STUBS)
	$(PYTHON_PROTOC) -I pinnacolo_client=proto/pinnacolo --grpc_python_out=clients/python \
		pinnacolo_client/v1/engine.proto

proto-csharp: proto-service
	$(CONTRACT) | $(BIN)/python -m tools.csharp clients/csharp

proto-openapi: proto-service
	$(CONTRACT) | $(BIN)/python -m tools.openapi service/pinnacolo/v1/openapi.json

release-contract: $(DEV) ## Record the contract as released, so that no later change may break it
	$(BIN)/buf breaking proto --against $(CONTRACT_IMAGE)
	$(BIN)/buf build proto --exclude-source-info --output $(CONTRACT_IMAGE)

lint-clients: $(DEV) $(TS_TOOLS) $(DOTNET_SDK) $(KTLINT) ## Check the clients' style and types, and that the contract is unbroken
	$(BIN)/buf breaking proto --against $(CONTRACT_IMAGE)
	$(BIN)/mypy --explicit-package-bases tools/openapi tools/csharp
	$(BIN)/mypy --config-file clients/python/pyproject.toml \
		clients/python/pinnacolo_client clients/python/examples
	cd $(TS) && npm run --silent lint
	$(TS)/node_modules/.bin/biome ci --config-path $(TS) tests/clients/drivers/*.mjs
	@! gofmt -d clients/go tests/clients | grep .
	cd clients/go && go vet ./... && go vet ../../tests/clients/drivers/driver.go
	$(MVN) --file clients/java checkstyle:check
	java -XX:TieredStopAtLevel=1 -jar $(KTLINT) 'tests/clients/**/*.kt'
	$(DOTNET_ENV) dotnet format whitespace --folder --verify-no-changes \
		--include clients/csharp/ tests/clients/drivers/csharp/
	$(DOTNET_ENV) dotnet build --disable-build-servers -warnaserror tests/clients/drivers/csharp

test-clients: $(DEV) $(CLIENTS_TESTING) $(TS_TOOLS) $(DOTNET_SDK) $(OPENAPI_GENERATOR) ## Package each client and play with it; needs Chromium too
	$(DOTNET_ENV) MVN='$(MVN)' OPENAPI_GENERATOR=$(OPENAPI_GENERATOR) \
		$(BIN)/pytest -q -o pythonpath=". clients/python $(dir $(CLIENTS_TESTING))" tests/clients $(ARGS)

$(PLUGINS)/.installed: clients/clients.mk | $(BIN)/python
	$(BIN)/python -m venv --clear --without-pip $(PLUGINS)/python
	$(PIP) --python $(PLUGINS)/python/bin/python install $(PYTHON_GENERATOR)
	GOBIN=$(PLUGINS) go install $(GO_MESSAGES)
	GOBIN=$(PLUGINS) go install $(GO_GRPC)
	for tool in $(JAVA_PROTOC) $(JAVA_GRPC); do \
		$(MAVEN_COPY) -Dartifact=$$tool:exe:$(MAVEN_PLATFORM) -DoutputDirectory=$(PLUGINS) \
			-Dmdep.stripVersion -Dmdep.stripClassifier -Dmdep.overWriteReleases || exit; \
	done
	chmod +x $(PLUGINS)/*.exe
	@touch $@

$(OPENAPI_GENERATOR):
	$(MAVEN_COPY) -Dartifact=org.openapitools:openapi-generator-cli:7.27.0 -DoutputDirectory=$(@D)

$(KTLINT):
	$(MAVEN_COPY) -Dartifact=com.pinterest.ktlint:ktlint-cli:1.8.0:jar:all -DoutputDirectory=$(@D)

$(DOTNET_SDK):
	micromamba create --quiet --yes --prefix $(@D) --override-channels --channel conda-forge \
		dotnet-sdk=10.0.401
	@touch $@

$(TS_TOOLS): $(TS)/package.json $(TS)/package-lock.json
	cd $(TS) && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

# Outside the environment, where their pytest plugins would slow `make test`.
$(CLIENTS_TESTING): tests/clients/requirements.txt | $(DEV)
	rm -rf $(@D)
	$(PIP) install --target $(@D) --no-compile --no-deps -r $<
	@touch $@
