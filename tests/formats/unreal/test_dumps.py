"""Both kinds of JSON dump give the program that their package does."""

import copy
import gzip
import json
import unittest

from blueprint import OUT, Blueprint, Var
from command import FolderTest, run, run_json
from kismet import let, local, math, member, out
from mutation import assert_survives_mutations


def lamp():
    return Blueprint("BP_Lamp", members=[Var("Watts", "Int", 60)]).function(
        "Cost",
        [Var("On", "Bool"), Var("Total", "Int", flags=OUT)],
        ("JumpIfNot", "end", local("On")),
        let(out("Total"), math("Multiply_IntInt", member("Watts"), 2)),
        "end",
    )


def uassetapi_dump():
    def node(token, **keys):
        return {"$type": f"UAssetAPI.Kismet.Bytecode.Expressions.EX_{token}, UAssetAPI", **keys}

    def variable(token, name, owner):
        return node(token, Variable={"New": {"Path": [name], "ResolvedOwner": owner}})

    def declared(name, kind, flags="CPF_None"):
        return {"Name": name, "SerializedType": f"{kind}Property", "PropertyFlags": flags}

    product = [variable("InstanceVariable", "Watts", 1), node("IntConst", Value=2)]
    code = [
        node("JumpIfNot", CodeOffset=56, BooleanExpression=variable("LocalVariable", "On", 3)),
        node(
            "Let",
            Variable=variable("LocalOutVariable", "Total", 3),
            Expression=node("CallMath", StackNode=-4, Parameters=product),
        ),
        node("Return", ReturnExpression=node("Nothing")),
        node("EndOfScript"),
    ]
    imports = [("/Script/Engine", "Package", 0), ("Actor", "Class", -1)]
    imports += [("KismetMathLibrary", "Class", -1), ("Multiply_IntInt", "Function", -3)]
    imports += [("BlueprintGeneratedClass", "Class", -1), ("Function", "Class", -1)]
    watts = {"$type": "UAssetAPI.PropertyTypes.Objects.IntPropertyData, UAssetAPI", "Value": 60}
    parameters = [
        declared("On", "Bool", "CPF_Parm"),
        declared("Total", "Int", "CPF_Parm, CPF_OutParm"),
    ]
    return {
        "$type": "UAssetAPI.UAsset, UAssetAPI",
        "ObjectVersion": "VER_UE4_CORRECT_LICENSEE_FLAG",
        "ObjectVersionUE5": "UNKNOWN",
        "Imports": [{"ObjectName": a, "ClassName": b, "OuterIndex": c} for a, b, c in imports],
        "Exports": [
            {
                "ObjectName": "BP_Lamp_C",
                "ClassIndex": -5,
                "SuperStruct": -2,
                "LoadedProperties": [declared("Watts", "Int")],
            },
            {
                "ObjectName": "Default__BP_Lamp_C",
                "ClassIndex": 1,
                "Data": [watts | {"Name": "Watts"}],
            },
            {
                "ObjectName": "Cost",
                "ClassIndex": -6,
                "OuterIndex": 1,
                "LoadedProperties": parameters,
                "ScriptBytecodeSize": 59,
                "ScriptBytecode": code,
            },
        ],
    }


def fmodel_dump():
    def node(token, **keys):
        return {"Token": f"EX_{token}", **keys}

    def variable(token, name):
        return node(token, Variable={"Path": [name]})

    def native(name):
        return {"ObjectName": name, "ObjectPath": "/Script/Engine"}

    product = [variable("InstanceVariable", "Watts"), node("IntConst", Value=2)]
    multiply = native("Function'KismetMathLibrary:Multiply_IntInt'")
    code = [
        node("JumpIfNot", CodeOffset=56, BooleanExpression=variable("LocalVariable", "On")),
        node(
            "Let",
            StatementIndex=14,
            Variable=variable("LocalOutVariable", "Total"),
            Expression=node("CallMath", Function=multiply, Parameters=product),
        ),
        node("Return", StatementIndex=56, Expression=node("Nothing")),
        node("EndOfScript", StatementIndex=58),
    ]
    parameters = [
        {"Type": "BoolProperty", "Name": "On", "PropertyFlags": "Parm"},
        {"Type": "IntProperty", "Name": "Total", "PropertyFlags": "Parm | OutParm"},
    ]
    return [
        {
            "Type": "BlueprintGeneratedClass",
            "Name": "BP_Lamp_C",
            "SuperStruct": native("Class'Actor'"),
            "ChildProperties": [{"Type": "IntProperty", "Name": "Watts"}],
        },
        {"Type": "BP_Lamp_C", "Name": "Default__BP_Lamp_C", "Properties": {"Watts": 60}},
        {
            "Type": "Function",
            "Name": "Cost",
            "Outer": "BP_Lamp_C",
            "ChildProperties": parameters,
            "ScriptBytecode": code,
        },
    ]


class Dumps(FolderTest):
    def refusal(self, content):
        finished = run("script", "list", self.write("BP_Lamp.json", content))
        self.assertEqual(finished.returncode, 2)
        return finished.stderr

    def test_each_equals_its_package_however_it_is_saved(self):
        expected = run_json("script", "show", lamp().write(self.folder / "package"))
        self.assertIn("Total = Watts * 2", expected["text"])
        for dump in (uassetapi_dump(), fmodel_dump()):
            text = json.dumps(dump, indent=2)
            saved = {
                "plain.json": text,
                "windows.json": "\ufeff" + text.replace("\n", "\r\n") + "\r\n",
                "packed.json.gz": gzip.compress(text.encode()),
            }
            for name, content in saved.items():
                path = self.write(name, content)
                self.assertEqual(run_json("script", "show", path), expected)
                self.assertEqual(run_json("script", "list", path)[0]["code_bytes"], 59)

    def test_a_dump_beside_its_package_is_passed_over(self):
        lamp().write(self.folder)
        self.write("BP_Lamp.json", json.dumps(fmodel_dump()))
        self.write("BP_Lamp.json.gz", gzip.compress(json.dumps(fmodel_dump()).encode()))
        self.assertEqual(len(run_json("script", "list", self.folder)), 1)

    def test_a_bound_dispatcher_or_generated_text_is_not_taken_for_empty(self):
        def with_uassetapi_default(kind, value):
            dump = uassetapi_dump()
            dump["Exports"][0]["LoadedProperties"][0]["SerializedType"] = f"{kind}Property"
            dump["Exports"][1]["Data"][0] |= {"$type": f"{kind}PropertyData, UAssetAPI", **value}
            return dump

        def with_fmodel_default(kind, value):
            dump = fmodel_dump()
            dump[0]["ChildProperties"][0]["Type"] = f"{kind}Property"
            dump[1]["Properties"]["Watts"] = value
            return dump

        dispatcher = "MulticastInlineDelegate"
        listener = {"Object": {"ObjectName": "Default__BP_Lamp_C", "ObjectPath": "BP_Lamp.1"}}
        for dump, is_unread in (
            (with_uassetapi_default(dispatcher, {"Value": [{"Object": 2}]}), True),
            (with_uassetapi_default(dispatcher, {"Value": []}), False),
            (with_uassetapi_default("Text", {"Value": None, "SourceFmt": {}}), True),
            (with_uassetapi_default("Text", {"Value": None, "SourceFmt": None}), False),
            (with_fmodel_default(dispatcher, {"InvocationList": [listener]}), True),
            (with_fmodel_default(dispatcher, {"InvocationList": []}), False),
            (with_fmodel_default("Text", {"SourceFmt": {"SourceString": "{0}"}}), True),
        ):
            finished = run("script", "list", self.write("BP_Lamp.json", json.dumps(dump)))
            self.assertEqual(finished.returncode, 0, finished.stderr)
            self.assertEqual("[unread-default]" in finished.stderr, is_unread, finished.stderr)

    def test_one_without_bytecode_is_refused(self):
        dump = fmodel_dump()
        del dump[2]["ScriptBytecode"]
        self.assertIn("Serialize Script Bytecode", self.refusal(json.dumps(dump)))

    def test_any_damage_gives_a_result_or_a_message(self):
        for dump in (uassetapi_dump(), fmodel_dump()):
            path = self.write("BP_Lamp.json", json.dumps(dump, indent=0))
            assert_survives_mutations(path, "script", "compile", path)

    def test_a_damaged_one_says_where(self):
        whole = uassetapi_dump()
        self.assertRegex(self.refusal(json.dumps(whole)[:300]), r"BP_Lamp.json:1:\d+: .*bad-json")
        for change, cause in (
            ({"StackNode": -40}, "in Cost, at offset 14: there is no import or export -40"),
            ({"$type": "EX_Teleport"}, "EX_Teleport is not a supported token"),
            ({"Parameters": []}, "its code loads as 45 bytes, where 59 are recorded"),
        ):
            dump = copy.deepcopy(whole)
            dump["Exports"][2]["ScriptBytecode"][1]["Expression"] |= change
            self.assertIn(cause, self.refusal(json.dumps(dump)))


if __name__ == "__main__":
    unittest.main()
