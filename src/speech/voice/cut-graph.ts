import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { ModelProtoSchema, TensorProto_DataType, type ValueInfoProto, ValueInfoProtoSchema } from "onnx-buf";

function floatPort(name: string): ValueInfoProto {
  const value = { elemType: TensorProto_DataType.FLOAT };
  return create(ValueInfoProtoSchema, { name, type: { value: { case: "tensorType", value } } });
}

/**
 * Reads an ONNX model, and returns a function that gives the part of it that computes the float tensors `outputs`
 * from the float tensors `inputs` and from whichever of the model's own inputs it needs.
 */
export function graphCutter(file: Uint8Array): (inputs: string[], outputs: string[]) => Uint8Array {
  const model = fromBinary(ModelProtoSchema, file);
  const { graph } = model;
  if (!graph) throw new Error("the model is empty");
  const makers = new Map(graph.node.flatMap((node) => node.output.map((name) => [name, node])));

  return (inputs, outputs) => {
    const missing = outputs.find((name) => !makers.has(name));
    if (missing) throw new Error(`the model has no tensor called ${missing}`);
    // A set's iterator also visits what is added on the way.
    const needed = new Set(outputs);
    for (const name of needed) {
      for (const next of makers.get(name)?.input ?? []) if (!inputs.includes(next)) needed.add(next);
    }
    return toBinary(ModelProtoSchema, {
      ...model,
      graph: {
        ...graph,
        node: graph.node.filter(({ output }) => output.some((name) => needed.has(name))),
        initializer: graph.initializer.filter(({ name }) => needed.has(name)),
        input: [...graph.input.filter(({ name }) => needed.has(name)), ...inputs.map(floatPort)],
        output: outputs.map(floatPort),
      },
    });
  };
}
